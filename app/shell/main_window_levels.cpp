#include "shell/main_window.h"

#include "arcade/arcade_flow.h"
#include "contract/level_check.h"
#include "contract/registry.h"
#include "home/victory_screen.h"
#include "online/online_flow.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

namespace tilecade {

void MainWindow::choose(const LevelChoice& choice)
{
    if (m_arcade->openMenu(choice))
        m_place = choice;
    else
        play(choice, {choice.pack.levels[choice.index], {}});
}

void MainWindow::play(const LevelChoice& choice, GameScreen::Setup setup)
{
    const LevelSchema& level = setup.level;
    setup.hasNextLevel = nextPlayable(choice).has_value();
    setup.title = isArcade(level)
                      ? level.title(choice.index)
                      : tr("%1/%2   %3")
                            .arg(QString::number(choice.index + 1),
                                 QString::number(choice.pack.levels.size()), level.title(choice.index));
    if (const Result<> started = m_game->start(setup); !started) {
        if (askUser(this, tr("This level cannot be played. %1.").arg(started.error()),
                    {tr("&Edit It"), tr("Cancel")}) == 0)
            edit(choice);
        return;
    }
    if (!setup.replay)
        m_progress.setBookmark({choice.pack.path, choice.pack.ids[choice.index], choice.index});
    m_place = choice;
    showPage(*m_game);
}

void MainWindow::host(const LevelChoice& choice, const LevelSchema& level)
{
    m_place = choice;
    Pack levels = choice.pack.levels;
    levels[choice.index] = level;
    online().host(levels, choice.index, Occasion::LevelList);
}

std::optional<int> MainWindow::nextPlayable(const LevelChoice& after)
{
    for (int index = after.index + 1; index < after.pack.levels.size(); ++index) {
        if (!firstError(checkLevel(after.pack.levels[index])))
            return index;
    }
    return std::nullopt;
}

void MainWindow::goOn()
{
    if (const std::optional<int> next = nextPlayable(m_place)) {
        choose({m_place.pack, *next});
        if (isCourse(m_place.pack.levels.at(*next)))
            m_arcade->skipMenuIfPossible();
        return;
    }
    const QStringList worlds = Library::builtInPaths();
    std::optional<ListedPack> nextWorld;
    if (worlds.contains(m_place.pack.path) && m_place.pack.path != worlds.last()) {
        nextWorld = m_library.pack(worlds[worlds.indexOf(m_place.pack.path) + 1]);
        m_progress.setBookmark({nextWorld->path, nextWorld->ids.first(), 0});
    }
    showPage(*m_victory);
    m_victory->celebrate(m_place.pack, nextWorld);
}

void MainWindow::leaveGame()
{
    if (m_arcade->returnToResults(*m_game))
        return;
    if (m_game->occasion() != Occasion::TestPlay) {
        showHome();
        return;
    }
    showPage(editor());
    if (const QList<Replay>& runs = m_game->session()->history(); !runs.isEmpty())
        editor().showTestPlay(runs);
}

void MainWindow::edit(const LevelChoice& choice)
{
    DocumentFiles& files = editor().files();
    const LevelSchema& level = choice.pack.levels[choice.index];
    if (choice.pack.isBuiltIn() ? files.openCopyOfBuiltIn(level, level.title(choice.index))
                                : files.openAt(choice.pack.path, level, choice.index))
        showPage(editor());
}

void MainWindow::testPlay(const LevelSchema& level, const std::optional<Replay>& replay, int players)
{
    if (players > seatsOf(level)) {
        showError(this, tr("Draw a start for the second player first."));
        return;
    }
    const QString title = replay ? tr("Solution") : tr("Test-play  ·  Esc returns");
    const Result<> started = m_game->start({.level = level,
                                            .title = title,
                                            .occasion = Occasion::TestPlay,
                                            .replay = replay,
                                            .players = players});
    started ? showPage(*m_game) : showError(this, started.error());
}

} // namespace tilecade
