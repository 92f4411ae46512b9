#include "files/autosave.h"

#include "schema/file_io.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"

#include <QDir>
#include <QLocale>
#include <QtConcurrentRun>

namespace tilecade {

constexpr std::chrono::seconds autosaveDelay(2);

Autosave::Autosave(Document& document, DocumentFiles& files, const QString& folder)
    : m_document(&document), m_files(&files), m_folder(folder), m_file(folder)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(autosaveDelay);
    m_worker.setMaxThreadCount(1);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (m_lastJob.future().isFinished())
            startWriting();
        else
            m_delay.start();
    });
    connect(&m_lastJob, &QFutureWatcherBase::finished, this, &Autosave::reportWrite);
    connect(&document, &Document::edited, this, &Autosave::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean)
            discard();
        else
            schedule();
    });
}

void Autosave::schedule()
{
    m_isOutdated = true;
    if (!m_delay.isActive()) // Restarting it would put the write off for as long as the drawing goes on.
        m_delay.start();
}

void Autosave::startWriting()
{
    m_delay.stop();
    if (!m_document->isModified() || !std::exchange(m_isOutdated, false))
        return;
    const UnsavedWork work{
        m_document->pack(), m_document->currentIndex(), m_files->origin(), {}, m_document->header()};
    m_lastJob.setFuture(QtConcurrent::run(&m_worker, [this, work] { return m_file.write(work); }));
}

void Autosave::reportWrite()
{
    if (const Result<> written = m_lastJob.result(); !written) {
        m_isOutdated = true;
        emit failed(tr("Unsaved work is not being backed up. %1").arg(written.error()));
    }
}

void Autosave::flush()
{
    startWriting();
    if (!m_lastJob.future().isFinished())
        runWithProgress(m_files->window(), tr("Backing up your work…"), [this] { m_worker.waitForDone(); });
}

void Autosave::flushBlocking()
{
    startWriting();
    m_worker.waitForDone();
}

void Autosave::discard()
{
    m_delay.stop();
    m_isOutdated = false;
    if (m_lastJob.future().isFinished()) {
        m_file.remove();
        return;
    }
    m_lastJob.setFuture(QtConcurrent::run(&m_worker, [this] {
        m_file.remove();
        return Result<>();
    }));
}

std::optional<UnsavedWork> Autosave::readWork(RecoveryFile& file, QWidget& window)
{
    const QString text = tr("Reading unsaved work…");
    const Result<QByteArray> bytes = resultWithProgress(window, text, [&] { return readFile(file.path()); });
    if (!bytes) {
        showError(&window,
                  tr("Some unsaved work cannot be read. %1\n\nIt will be tried again at the next start.")
                      .arg(bytes.error()));
        return std::nullopt;
    }
    const Result<UnsavedWork> work = resultWithProgress(window, text, [&] { return file.parse(*bytes); });
    if (work)
        return *work;
    showError(&window, tr("Some unsaved work could not be recovered. %1\n\nThe file is kept as %2")
                           .arg(work.error(), QDir::toNativeSeparators(file.setAside())));
    return std::nullopt;
}

bool Autosave::offerRecovery(QWidget& window)
{
    Result<std::vector<RecoveryFile>> files = RecoveryFile::abandonedIn(m_folder);
    if (!files) {
        showError(&window, tr("Tilecade cannot look for unsaved work. %1").arg(files.error()));
        return false;
    }
    for (RecoveryFile& file : *files) {
        const std::optional<UnsavedWork> work = readWork(file, window);
        if (!work)
            continue;
        const QString name =
            work->origin.path.isEmpty() ? tr("an untitled pack") : QFileInfo(work->origin.path).fileName();
        QString question = tr("Tilecade was not closed properly. It kept your unsaved work on %1 from %2.")
                               .arg(name, QLocale().toString(work->writtenAt, QLocale::ShortFormat));
        if (const Result<> locked = file.lock(); !locked)
            question +=
                "\n\n" + tr("Another copy of Tilecade may still have it open. %1").arg(locked.error());
        const int answer = askUser(&window, question, {tr("&Recover"), tr("&Discard"), tr("Ask Next Time")});
        if (answer == 1)
            file.remove();
        if (answer == 0 && m_files->restore(*work)) {
            m_worker.waitForDone();
            m_file.remove();
            m_file = std::move(file); // It goes on as ours, so the work is on disk at every moment.
            return true;
        }
    }
    return false;
}

} // namespace tilecade
