#include "shell/file_opener.h"

#include "home/home_screen.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "shell/app_context.h"
#include "shell/level_flow.h"
#include "shell/navigator.h"
#include "storage/pack_loader.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QDir>
#include <QFileInfo>

namespace tilecade {

FileOpener::FileOpener(AppContext& context, Navigator& navigator, LevelFlow& levels)
    : m_context(&context), m_navigator(&navigator), m_levels(&levels)
{
    connect(&navigator, &Navigator::homeCreated, this, [this](HomeScreen& home) {
        connect(&home, &HomeScreen::openRequested, this, &FileOpener::askAndOpen);
    });
}

void FileOpener::askAndOpen()
{
    const QStringList recent = m_context->settings.recentFiles();
    const QString folder = recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path();
    const QString path = askForFileToOpen(&m_navigator->window(), folder,
                                          tr("Levels and replays (*.json *.js *.txt *.replay)"));
    if (!path.isEmpty())
        open(path);
}

void FileOpener::open(const QString& path)
{
    if (isReplayFile(path))
        watch(path);
    else if (m_navigator->isEditing())
        m_navigator->editor().files().open(path);
    else
        list(path);
}

void FileOpener::play(const QString& path, int level)
{
    const ListedPack pack = isReplayFile(path) ? ListedPack() : packAt(path);
    if (level >= pack.levels.size()) {
        open(path);
        return;
    }
    m_context->progress.reload(); // The level list, which would read it, is passed by.
    const ListedPack mapped = withOurSymbols(pack, MapOffer::ForUnknownTerrain);
    select(mapped);
    if (level < mapped.levels.size())
        m_levels->playAtOnce({mapped, level});
}

void FileOpener::list(const QString& path)
{
    const ListedPack pack = packAt(path);
    if (!pack.error.isEmpty()) {
        refuse(pack.error);
        return;
    }
    select(pack);
    m_navigator->showHome();
    if (const ListedPack mapped = withOurSymbols(pack, MapOffer::ForUnknownSymbols);
        mapped.path != pack.path) {
        select(mapped);
        m_navigator->showHome();
    }
}

void FileOpener::watch(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const Result<Replay> replay = resultWithProgress(m_navigator->window(), tr("Opening %1…").arg(name),
                                                     [&] { return readReplayFile(path); });
    if (!replay) {
        refuse(replay.error());
        return;
    }
    GameScreen& game = m_navigator->game();
    if (const Result<> started = game.start(
            {.level = replay->level, .title = name, .occasion = Occasion::ReplayFile, .replay = *replay}))
        m_navigator->show(game);
    else
        refuse(started.error());
}

ListedPack FileOpener::packAt(const QString& path)
{
    return packWithProgress(m_context->library, QFileInfo(path).absoluteFilePath(), m_navigator->window());
}

ListedPack FileOpener::withOurSymbols(const ListedPack& pack, MapOffer when)
{
    QWidget& window = m_navigator->window();
    const std::optional<Pack> mapped =
        offerToMapSymbols(pack.levels, when, tr("Map and Add to My Levels"), m_context->themes, window);
    if (!mapped)
        return pack;
    const QDir folder(m_context->folders.levels());
    folder.mkpath(".");
    const QString path = unusedPath(folder.filePath(QFileInfo(pack.path).completeBaseName() + ".json"));
    const Result<> written = resultWithProgress(window, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                                                [&] { return writeFile(path, writePack(*mapped)); });
    if (written)
        return packAt(path);
    showError(&window, written.error());
    return pack;
}

void FileOpener::select(const ListedPack& pack)
{
    m_context->settings.addRecentFile(pack.path);
    m_navigator->setListPosition(pack.path, 0);
}

void FileOpener::refuse(const QString& reason)
{
    if (m_navigator->isBlank()) // The file was to be the first screen.
        m_navigator->showHome();
    showError(&m_navigator->window(), reason);
}

} // namespace tilecade
