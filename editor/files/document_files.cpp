#include "files/document_files.h"

#include "schema/file_io.h"
#include "sharing/pack_formats.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QDir>
#include <QWidget>

namespace tilecade {
namespace {

Origin originOf(const QString& path, const QByteArray& fingerprint, SourceForm form)
{
    return {form == SourceForm::Native ? Origin::Kind::File : Origin::Kind::Foreign,
            QFileInfo(path).absoluteFilePath(), fingerprint};
}

bool isSameFile(const Origin& origin, const QString& path)
{
    return origin.hasFile() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(origin.path);
}

} // namespace

DocumentFiles::DocumentFiles(Document& document, QString levelFolder, QWidget& window)
    : m_document(&document), m_levelFolder(std::move(levelFolder)), m_window(&window)
{
    connect(&m_watcher, &FileWatcher::checked, this, &DocumentFiles::handleCheck);
}

QString DocumentFiles::nameFilter()
{
    return tr("Levels") + " (" + levelFilePatterns() + u')';
}

QString DocumentFiles::displayName() const
{
    return m_origin.kind == Origin::Kind::Untitled ? tr("Untitled") : QFileInfo(m_origin.path).fileName();
}

void DocumentFiles::adopt(const Origin& origin, const QList<QList<Problem>>& notes)
{
    m_origin = origin;
    m_noticedFingerprint.reset();
    m_lostPack.reset();
    m_watcher.setPath(origin.hasFile() ? origin.path : QString());
    emit originChanged(notes);
}

// The name reaches the document when its field loses the focus.
void DocumentFiles::finishTyping()
{
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        if (field->isVisible())
            field->setFocus();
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
    const GameKind* kind =
        askForGame(m_window, tr("A new pack, in a file of its own. Which game is its first level "
                                "for?\n\nCtrl+Shift+N adds a level to the open pack instead."));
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
    const PackFile file =
        resultWithProgress(*m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                           [&] { return loadPackFile(path, QDir::toNativeSeparators(path)); });
    const Result<OpenedPack>& pack = file.pack;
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
    m_document->reset(pack->levels, 0, pack->header);
    adopt(originOf(path, file.fingerprint, pack->form), pack->notes);
    emit opened(pack->tilePictures);
    return true;
}

bool DocumentFiles::openCopyOfBuiltIn(const LevelSchema& level, const QString& name)
{
    if (!settleUnsavedWork())
        return false;
    m_document->reset({level});
    adopt({Origin::Kind::BuiltIn, fileNameFor(name, "json")});
    return true;
}

bool DocumentFiles::restore(const UnsavedWork& work)
{
    if (!settleUnsavedWork())
        return false;
    m_document->reset(work.pack, work.currentLevel, work.header);
    m_document->undoStack().resetClean();
    adopt(work.origin);
    m_watcher.checkSoon(); // The file may have changed since.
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
    const bool hasChanged = noticeChangedFile();
    if (m_origin.kind == Origin::Kind::BuiltIn)
        return writeTo(suggestedPath());
    if (m_origin.kind != Origin::Kind::File)
        return askForNameAndSave();
    if (hasChanged &&
        askUser(
            m_window,
            tr("%1 was changed by another program. Saving will replace those changes.").arg(displayName()),
            {tr("&Overwrite"), tr("Cancel")}, 1) != 0)
        return false;
    return writeTo(m_origin.path);
}

bool DocumentFiles::saveAs()
{
    finishTyping();
    noticeChangedFile();
    return askForNameAndSave();
}

bool DocumentFiles::askForNameAndSave()
{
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

bool DocumentFiles::noticeChangedFile()
{
    if (m_origin.kind != Origin::Kind::File)
        return false;
    bool hasChanged = false;
    bool isForeign = false;
    runWithProgress(*m_window, tr("Saving %1…").arg(displayName()), [&] {
        const QByteArray fingerprint = fingerprintOfFile(m_origin.path);
        hasChanged = !fingerprint.isEmpty() && fingerprint != m_origin.fingerprint;
        if (hasChanged) {
            const Result<OpenedPack> pack = openPackFile(m_origin.path);
            isForeign = pack && pack->form == SourceForm::Foreign;
        }
    });
    if (isForeign)
        m_origin.kind = Origin::Kind::Foreign;
    return hasChanged;
}

bool DocumentFiles::writeTo(const QString& path)
{
    const Result<QByteArray> fingerprint =
        resultWithProgress(*m_window, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                           [&path, pack = m_document->pack(), header = m_document->header()] {
                               return savePackFile(path, pack, header);
                           });
    if (!fingerprint) {
        showError(m_window, tr("%1\n\nYour changes are still here. Save As can put them somewhere else.")
                                .arg(fingerprint.error()));
        return false;
    }
    m_document->undoStack().setClean();
    adopt(originOf(path, *fingerprint, SourceForm::Native));
    emit message(tr("Saved %1").arg(QDir::toNativeSeparators(m_origin.path)));
    return true;
}

void DocumentFiles::checkForOutsideChange()
{
    m_watcher.check();
}

void DocumentFiles::handleCheck(const QByteArray& fingerprint)
{
    if (!m_window->isVisible())
        return;
    // Whatever a dialog or a command in progress decides must still hold when it ends.
    if (QApplication::activeModalWidget() || isWaitingWithProgress()) {
        m_watcher.checkSoon();
        return;
    }
    if (fingerprint != m_origin.fingerprint) {
        if (std::exchange(m_noticedFingerprint, fingerprint) != fingerprint)
            reload();
    } else if (std::exchange(m_noticedFingerprint, std::nullopt)) {
        if (!hasOwnChanges())
            m_document->undoStack().setClean();
        m_lostPack.reset();
        emit message(tr("%1 is back as it was").arg(displayName()));
    }
}

bool DocumentFiles::hasOwnChanges() const
{
    return m_document->isModified() && m_lostPack != std::pair(m_document->pack(), m_document->header());
}

/// While the file is missing or broken, closing must offer to save even a document without changes.
void DocumentFiles::markAsOnlyCopy()
{
    if (!m_document->isModified())
        m_lostPack = {m_document->pack(), m_document->header()};
    m_document->undoStack().resetClean();
}

void DocumentFiles::reload()
{
    const PackFile file =
        resultWithProgress(*m_window, tr("Reloading %1…").arg(displayName()),
                           [path = m_origin.path, name = displayName(), known = m_document->pack()] {
                               return loadPackFile(path, name, known);
                           });
    m_noticedFingerprint = file.fingerprint;
    if (file.fingerprint == m_origin.fingerprint) { // It was put back in the meantime.
        handleCheck(file.fingerprint);
        return;
    }
    if (!file.pack) {
        markAsOnlyCopy();
        emit message(file.fingerprint.isEmpty()
                         ? file.pack.error()
                         : tr("Changed by another program, and not reloaded. %1").arg(file.pack.error()));
        return;
    }
    if (hasOwnChanges() &&
        askUser(m_window,
                tr("%1 was changed by another program, and has unsaved changes here too.").arg(displayName()),
                {tr("&Reload the File"), tr("&Keep My Version")}, 1) != 0) {
        m_lostPack.reset();
        m_document->undoStack().resetClean();
        return;
    }
    m_document->replacePack(file.pack->levels, file.pack->header, tr("Reload"));
    m_document->undoStack().setClean();
    adopt(originOf(m_origin.path, file.fingerprint, file.pack->form), file.pack->notes);
    emit message(tr("Reloaded %1, which another program changed").arg(displayName()));
    m_watcher.checkSoon(); // It may have changed again while it was read.
}

} // namespace tilecade
