#include "shell/main_window.h"

#include "arcade/arcade_flow.h"
#include "contract/level_check.h"
#include "home/home_screen.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "storage/pack_loader.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace tilecade {
namespace {

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

void MainWindow::showFirstScreen(const WindowRequest& request)
{
    if (request.screen == WindowRequest::Screen::Edit)
        showPage(editor());
    else if (request.file.isEmpty())
        showHome();
    if (canPlayAtOnce(request)) {
        m_progress.reload();
        selectPack(withOurSymbols(packAt(request.file), MapOffer::ForUnknownTerrain));
    } else if (!request.file.isEmpty()) {
        openFile(request.file);
    }
    if (request.screen == WindowRequest::Screen::Play && request.level < m_place.pack.levels.size()) {
        choose({m_place.pack, request.level});
        m_arcade->skipMenuIfPossible();
    }
}

bool MainWindow::canPlayAtOnce(const WindowRequest& request)
{
    if (request.screen != WindowRequest::Screen::Play || isReplayFile(request.file))
        return false;
    const Pack levels = packAt(request.file).levels;
    return request.level < levels.size() && !firstError(checkLevel(levels[request.level]));
}

ListedPack MainWindow::packAt(const QString& path)
{
    return packWithProgress(m_library, QFileInfo(path).absoluteFilePath(), *this);
}

void MainWindow::selectPack(const ListedPack& pack)
{
    m_settings.addRecentFile(pack.path);
    m_place = {pack, 0};
}

void MainWindow::refuseFile(const QString& reason)
{
    if (currentWidget() == m_home && !m_home->isFilled()) // The file was to be the first screen.
        showHome();
    showError(this, reason);
}

void MainWindow::openFile(const QString& path)
{
    if (isReplayFile(path)) {
        watchFile(path);
    } else if (m_editor && currentWidget() == m_editor) {
        m_editor->files().open(path);
    } else if (const ListedPack pack = packAt(path); !pack.error.isEmpty()) {
        refuseFile(pack.error);
    } else {
        selectPack(pack);
        showHome();
        if (const ListedPack mapped = withOurSymbols(pack, MapOffer::ForUnknownSymbols);
            mapped.path != pack.path) {
            selectPack(mapped);
            showHome();
        }
    }
}

ListedPack MainWindow::withOurSymbols(const ListedPack& pack, MapOffer when)
{
    const std::optional<Pack> mapped =
        offerToMapSymbols(pack.levels, when, tr("Map and Add to My Levels"), m_themes, *this);
    if (!mapped)
        return pack;
    const QDir folder(m_folders.levels());
    folder.mkpath(".");
    const QString path = unusedPath(folder.filePath(QFileInfo(pack.path).completeBaseName() + ".json"));
    const Result<> written = resultWithProgress(*this, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                                                [&] { return writeFile(path, writePack(*mapped)); });
    if (!written)
        showError(this, written.error());
    return written ? packAt(path) : pack;
}

void MainWindow::watchFile(const QString& path)
{
    const Result<Replay> replay = resultWithProgress(*this, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                                     [&] { return readReplayFile(path); });
    const Result<> started =
        replay
            ? m_game->start({replay->level, QFileInfo(path).fileName(), Occasion::ReplayFile, false, *replay})
            : Failure{replay.error()};
    started ? showPage(*m_game) : refuseFile(started.error());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a dialog does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event)] { openFile(path); }, Qt::QueuedConnection);
}

} // namespace tilecade
