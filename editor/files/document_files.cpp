#include "files/document_files.h"

#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QWidget>

namespace tilecade {
namespace {

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

Origin originOf(const QString& path, const QByteArray& bytes, SourceForm form)
{
    return {form == SourceForm::Native ? Origin::Kind::File : Origin::Kind::Foreign,
            QFileInfo(path).absoluteFilePath(), fingerprintOf(bytes)};
}

/// A name that is being typed in a list reaches the document when its field loses the focus.
void finishTyping()
{
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        if (field->isVisible())
            field->setFocus();
    }
}

bool isSameFile(const Origin& origin, const QString& path)
{
    return origin.hasFile() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(origin.path);
}

} // namespace

DocumentFiles::DocumentFiles(Document& document, QString levelFolder, QWidget& window)
    : m_document(&document), m_levelFolder(std::move(levelFolder)), m_window(&window)
{
    m_changeDelay.setSingleShot(true);
    m_changeDelay.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_changeDelay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty()) // The file is away, and this may be its return.
            m_changeDelay.start();
    });
    connect(&m_changeDelay, &QTimer::timeout, this, &DocumentFiles::checkForOutsideChange);
}

QString DocumentFiles::nameFilter()
{
    return tr("Levels (*.json *.js *.txt)");
}

QString DocumentFiles::displayName() const
{
    return m_origin.kind == Origin::Kind::Untitled ? tr("Untitled") : QFileInfo(m_origin.path).fileName();
}

void DocumentFiles::adopt(const Origin& origin, const QList<QList<Problem>>& notes)
{
    m_origin = origin;
    m_noticedFingerprint.reset();
    watch();
    emit originChanged(notes);
}

void DocumentFiles::watch()
{
    // Anew each time: a program that saves by renaming leaves the old watch on a file that is gone.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const QString& path : {m_origin.path, QFileInfo(m_origin.path).path()}) {
        if (m_origin.hasFile() && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

bool DocumentFiles::settleUnsavedWork()
{
    finishTyping();
    if (!m_document->isModified())
        return true;
    const int answer = askUser(m_window, tr("%1 has changes that are not saved.").arg(displayName()),
                               {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

bool DocumentFiles::createNew()
{
    const GameKind* kind = askForGame(m_window);
    if (!kind || !settleUnsavedWork())
        return false;
    m_document->reset({kind->starterLevel()});
    adopt({});
    return true;
}

bool DocumentFiles::openChosen()
{
    const QString path = askForFileToOpen(m_window, QFileInfo(suggestedPath()).path(), nameFilter());
    return !path.isEmpty() && open(path);
}

bool DocumentFiles::openAt(const QString& path, const LevelSchema& level, int index)
{
    if (!isSameFile(m_origin, path) && !open(path))
        return false;
    // Unsaved work may have moved the level.
    const Pack& pack = m_document->pack();
    m_document->setCurrentIndex(
        pack.value(index) != level && pack.contains(level) ? static_cast<int>(pack.indexOf(level)) : index);
    return true;
}

bool DocumentFiles::open(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    const Result<ReadPack> pack =
        bytes ? readPack(*bytes, QDir::toNativeSeparators(path)) : Failure{bytes.error()};
    if (!pack) {
        showError(m_window, pack.error());
        return false;
    }
    const QByteArray fingerprintBefore = m_origin.fingerprint;
    if (!settleUnsavedWork())
        return false;
    if (isSameFile(m_origin, path) &&
        m_origin.fingerprint != fingerprintBefore) // The unsaved work has just been saved over it.
        return true;
    m_document->reset(pack->levels);
    adopt(originOf(path, *bytes, pack->form), pack->notes);
    return true;
}

bool DocumentFiles::openCopyOfBuiltIn(const LevelSchema& level, const QString& name)
{
    if (!settleUnsavedWork())
        return false;
    m_document->reset({level});
    adopt({Origin::Kind::BuiltIn, QString(name).remove(QRegularExpression(R"([\\/:*?"<>|])")) + ".json"});
    return true;
}

bool DocumentFiles::restore(const UnsavedWork& work)
{
    if (!settleUnsavedWork())
        return false;
    m_document->reset(work.pack, work.currentLevel);
    m_document->undoStack().resetClean();
    adopt(work.origin);
    m_changeDelay.start(); // The file may have changed since.
    return true;
}

QString DocumentFiles::suggestedPath() const
{
    const QFileInfo file(m_origin.path);
    if (m_origin.kind == Origin::Kind::File)
        return m_origin.path;
    if (m_origin.kind == Origin::Kind::Foreign)
        return unusedPath(file.dir().filePath(file.completeBaseName() + ".json"));
    QDir().mkpath(m_levelFolder);
    return unusedPath(
        QDir(m_levelFolder)
            .filePath(m_origin.kind == Origin::Kind::BuiltIn ? m_origin.path : tr("My levels") + ".json"));
}

bool DocumentFiles::save()
{
    finishTyping();
    noticeForeignFile();
    switch (m_origin.kind) {
    case Origin::Kind::File: return mayOverwrite() && writeTo(m_origin.path);
    case Origin::Kind::BuiltIn: return writeTo(suggestedPath());
    default: return saveAs();
    }
}

bool DocumentFiles::saveAs()
{
    finishTyping();
    noticeForeignFile();
    const QString path = askForFileToSave(m_window, suggestedPath(), tr("Level packs (*.json)"));
    if (path.isEmpty())
        return false;
    if (m_origin.kind == Origin::Kind::Foreign && isSameFile(m_origin, path)) {
        showError(m_window,
                  tr("%1 holds more than a pack of levels, such as code or comments, and saving would "
                     "lose that. Choose another name.")
                      .arg(displayName()));
        return false;
    }
    return writeTo(path);
}

/// Another program may have made a script of the file.
void DocumentFiles::noticeForeignFile()
{
    const Result<QByteArray> bytes =
        m_origin.kind == Origin::Kind::File ? readFile(m_origin.path) : Failure{};
    if (!bytes || fingerprintOf(*bytes) == m_origin.fingerprint)
        return;
    if (const Result<ReadPack> pack = readPack(*bytes, {}); pack && pack->form == SourceForm::Foreign)
        m_origin.kind = Origin::Kind::Foreign;
}

bool DocumentFiles::mayOverwrite()
{
    const Result<QByteArray> bytes = readFile(m_origin.path);
    if (!bytes || fingerprintOf(*bytes) == m_origin.fingerprint)
        return true;
    return askUser(
               m_window,
               tr("%1 was changed by another program. Saving will replace those changes.").arg(displayName()),
               {tr("&Overwrite"), tr("Cancel")}, 1) == 0;
}

bool DocumentFiles::writeTo(const QString& path)
{
    const QByteArray bytes = writePack(m_document->pack());
    if (const Result<> written = writeFile(path, bytes); !written) {
        showError(m_window, tr("%1\n\nYour changes are still here. Save As can put them somewhere else.")
                                .arg(written.error()));
        return false;
    }
    m_document->undoStack().setClean();
    adopt(originOf(path, bytes, SourceForm::Native));
    emit message(tr("Saved %1").arg(QDir::toNativeSeparators(m_origin.path)));
    return true;
}

void DocumentFiles::checkForOutsideChange()
{
    if (!m_origin.hasFile() || !m_window->isVisible())
        return;
    if (QApplication::activeModalWidget()) { // Whatever that dialog decides must still hold when it closes.
        m_changeDelay.start();
        return;
    }
    watch();
    const Result<QByteArray> bytes = readFile(m_origin.path);
    const QByteArray fingerprint = bytes ? fingerprintOf(*bytes) : QByteArray();
    if (fingerprint == m_origin.fingerprint ||
        std::exchange(m_noticedFingerprint, fingerprint) == fingerprint)
        return;
    if (bytes) {
        reload(*bytes);
    } else {
        m_document->undoStack().resetClean();
        emit message(bytes.error());
    }
}

void DocumentFiles::reload(const QByteArray& bytes)
{
    const Result<ReadPack> pack = readPack(bytes, displayName());
    const bool hasOwnChanges = m_document->isModified();
    if (!pack) {
        m_document->undoStack().resetClean();
        emit message(tr("Changed by another program, and not reloaded. %1").arg(pack.error()));
        return;
    }
    if (hasOwnChanges &&
        askUser(m_window,
                tr("%1 was changed by another program, and has unsaved changes here too.").arg(displayName()),
                {tr("&Reload the File"), tr("&Keep My Version")}, 1) != 0) {
        m_document->undoStack().resetClean();
        return;
    }
    m_document->replacePack(pack->levels, tr("Reload"));
    m_document->undoStack().setClean();
    adopt(originOf(m_origin.path, bytes, pack->form), pack->notes);
    emit message(tr("Reloaded %1, which another program changed").arg(displayName()));
}

} // namespace tilecade
