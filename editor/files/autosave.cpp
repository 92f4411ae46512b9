#include "files/autosave.h"

#include "ui/widgets.h"

#include <QDir>
#include <QLocale>

namespace tilecade {

constexpr std::chrono::seconds autosaveDelay(2);

Autosave::Autosave(Document& document, DocumentFiles& files, const QString& folder)
    : m_document(&document), m_files(&files), m_folder(folder), m_file(folder)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(autosaveDelay);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::flush);
    connect(&document, &Document::edited, this, &Autosave::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { isClean ? discard() : schedule(); });
}

void Autosave::schedule()
{
    if (!m_delay.isActive()) // Restarting it would put the write off for as long as the drawing goes on.
        m_delay.start();
}

void Autosave::flush()
{
    m_delay.stop();
    if (!m_document->isModified())
        return;
    if (const Result<> written =
            m_file.write({m_document->pack(), m_document->currentIndex(), m_files->origin()});
        !written)
        emit failed(tr("Unsaved work is not being backed up. %1").arg(written.error()));
}

void Autosave::discard()
{
    m_delay.stop();
    m_file.remove();
}

bool Autosave::offerRecovery(QWidget& window)
{
    for (RecoveryFile& file : RecoveryFile::abandonedIn(m_folder)) {
        const Result<UnsavedWork> work = file.read();
        if (!work) {
            showError(&window, tr("Some unsaved work could not be recovered. %1\n\nThe file is kept as %2")
                                   .arg(work.error(), QDir::toNativeSeparators(file.setAside())));
            continue;
        }
        const QString name =
            work->origin.path.isEmpty() ? tr("an untitled pack") : QFileInfo(work->origin.path).fileName();
        const int answer =
            askUser(&window,
                    tr("Tilecade was not closed properly. It kept your unsaved work on %1 from %2.")
                        .arg(name, QLocale().toString(work->writtenAt, QLocale::ShortFormat)),
                    {tr("&Recover"), tr("&Discard"), tr("Ask Next Time")});
        if (answer == 1)
            file.remove();
        if (answer == 0 && m_files->restore(*work)) {
            m_file.remove();
            m_file = std::move(file); // It goes on as ours, so the work is on disk at every moment.
            return true;
        }
    }
    return false;
}

} // namespace tilecade
