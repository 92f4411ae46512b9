#include "play/game_screen.h"

#include "contract/registry.h"
#include "play/arcade_panel.h"
#include "play/game_menus.h"
#include "play/hud.h"
#include "play/outcome.h"
#include "play/replay_viewer.h"
#include "sharing/maker_runs.h"
#include "storage/medal.h"
#include "ui/widgets.h"

#include <QScopedValueRollback>

namespace tilecade {

/// Time to read how a level was won, where its own ending is shorter.
constexpr int shortestWinTicks = ticksPerSecond;

GameScreen::GameScreen(ThemeLibrary& themes, Progress& progress, Settings& settings, QWidget* parent)
    : PlayScreen(themes, settings, parent), m_progress(&progress), m_settings(&settings),
      m_menus(new GameMenus(menu(), progress, settings, themes)), m_replays(new ReplayViewer(*this))
{
    setAccessibleName(tr("Game"));
    connect(this, &PlayScreen::ticked, this, &GameScreen::followAttempt);
    connect(this, &PlayScreen::commanded, this, &GameScreen::obey);
    connect(&scorePanel(), &ArcadePanel::backRequested, this, [this] {
        if (m_setup.occasion == Occasion::LevelList)
            emit menuRequested();
        else
            emit leaveRequested();
    });
    connect(m_replays, &ReplayViewer::takenOver, this, &GameScreen::noteTakeOver);
    connect(m_replays, &ReplayViewer::closeRequested, this, &GameScreen::closeReplay);
    connectMenus();
}

void GameScreen::connectMenus()
{
    connect(this, &PlayScreen::keysChanged, m_menus, &GameMenus::refresh);
    connect(m_menus, &GameMenus::resumeRequested, this, &PlayScreen::resume);
    connect(m_menus, &GameMenus::restartRequested, this, &GameScreen::restart);
    connect(m_menus, &GameMenus::ghostToggled, this, &GameScreen::toggleGhost);
    connect(m_menus, &GameMenus::watchRequested, m_replays, &ReplayViewer::watch);
    connect(m_menus, &GameMenus::skipRequested, this, &GameScreen::skipRequested);
    connect(m_menus, &GameMenus::editRequested, this, &GameScreen::editRequested);
    connect(m_menus, &GameMenus::shareRequested, this, &GameScreen::shareRequested);
    connect(m_menus, &GameMenus::settingsRequested, this, &GameScreen::settingsRequested);
    connect(m_menus, &GameMenus::gameMenuRequested, this, &GameScreen::menuRequested);
    connect(m_menus, &GameMenus::leaveRequested, this, &GameScreen::leaveRequested);
}

Result<> GameScreen::start(const Setup& setup)
{
    Result<LocalSession> started =
        LocalSession::start(setup.level, setup.occasion == Occasion::LevelList ? m_progress : nullptr,
                            setup.playerName, setup.players, setup.makerRun);
    if (!started)
        return Failure{started.error()};
    if (m_local)
        m_local->endAttempt();
    m_setup = setup;
    m_local = std::make_shared<LocalSession>(std::move(*started));
    if (m_local->kind().traits.result == PlayTraits::Result::Score && !m_setup.bestScore)
        m_setup.bestScore = highScore();
    m_hasResult = false;
    m_menus->setSession(*m_local, {m_setup.occasion, m_setup.hasNextLevel, m_setup.hasSetUp, m_setup.credit});
    m_replays->setSession(*m_local);
    scorePanel().setPlayerName(m_setup.playerName);
    scorePanel().setBestScore(m_setup.bestScore);
    setSession(m_local, m_setup.title);
    if (m_setup.replay)
        m_replays->watch(*m_setup.replay);
    else
        begin(m_setup.occasion == Occasion::LevelList && !m_setup.followsAnother ? Intro::Ready
                                                                                 : Intro::Countdown);
    if (m_setup.makerRun && !m_setup.replay && !m_keepsNews)
        hud().announce(describeMakerRun(*m_setup.makerRun), namedIcon("clock"));
    return {};
}

int GameScreen::highScore()
{
    if (m_setup.occasion != Occasion::LevelList) // Nothing may have read the progress yet.
        m_progress->reload();
    return m_progress->record(contentId(m_setup.level)).scores.value(0).score;
}

void GameScreen::stop()
{
    if (m_local && m_local->isSeeking())
        m_local->stopWatching();
    hold();
    m_menus->cancelSearch();
    if (!m_keepsNews)
        hud().clearNews();
    if (m_local)
        m_local->endAttempt();
}

void GameScreen::pause()
{
    if (!m_keepsNews)
        hud().clearNews();
    hold();
    if (!m_local || m_local->isWatching() || !menu().isHidden())
        return;
    if (m_hasResult || waitsForPlayer(m_local->game(), m_local->kind().traits))
        m_menus->openEnd();
    else
        m_menus->openPause();
}

void GameScreen::obey(Command command)
{
    switch (command) {
    case Command::Escape:
        if (m_setup.occasion == Occasion::TestPlay)
            emit leaveRequested();
        else if (waitsForPlayer(m_local->game(), m_local->kind().traits))
            restart();
        else
            pause();
        break;
    case Command::Pause: pause(); break;
    case Command::Restart: restart(); break;
    case Command::ToggleGhost: toggleGhost(); break;
    }
}

void GameScreen::restart()
{
    respawn();
    begin(Intro::Countdown);
}

void GameScreen::respawn()
{
    m_hasResult = false;
    m_local->restart();
    resetView();
    resume();
}

void GameScreen::toggleGhost()
{
    m_settings->setShowsGhost(!m_settings->showsGhost());
    present();
}

void GameScreen::noteTakeOver()
{
    m_hasResult = false;
    m_setup.replay.reset();
    m_setup.players = std::max(m_setup.players, m_local->game().players());
}

void GameScreen::closeReplay()
{
    if (m_setup.replay) {
        emit leaveRequested();
        return;
    }
    m_local->stopWatching();
    resetView();
    pause();
}

void GameScreen::followAttempt()
{
    if (m_local->isWatching())
        return;
    raiseBestScore();
    const Game& game = m_local->game();
    const int ticksSinceEnd = game.tick() - m_local->ticks();
    const bool isWon = game.status() == Status::Won;
    if (isWon && ticksSinceEnd == 0) {
        announceWin();
        return;
    }
    const bool isShowingWin = isWon && announcesWin() && ticksSinceEnd < shortestWinTicks;
    if (game.isFinished() && !isShowingWin)
        endAttempt();
}

void GameScreen::raiseBestScore()
{
    if (!m_setup.bestScore || m_local->isAssisted())
        return;
    m_setup.bestScore = std::max(*m_setup.bestScore, m_local->game().score());
    scorePanel().setBestScore(m_setup.bestScore);
}

bool GameScreen::announcesWin() const
{
    return m_setup.occasion == Occasion::LevelList &&
           m_local->kind().traits.result == PlayTraits::Result::Time && !m_local->game().isContest();
}

void GameScreen::announceWin()
{
    if (!announcesWin() || !m_settings->isQuickPlay()) // Otherwise the result card says it.
        return;
    const QString time = formatTicks(m_local->ticks());
    const LevelSchema& level = m_setup.level;
    if (m_local->isAssisted())
        hud().announce(tr("Won in %1, with help: no record").arg(time), {});
    else if (m_setup.makerRun && m_local->ticks() < m_setup.makerRun->ticks())
        hud().announce(tr("Won in %1, faster than its maker!").arg(time), namedIcon("trophy"));
    else if (m_local->isNewBest())
        hud().announce(tr("New best: %1").arg(time),
                       winIcon(medalHeld(level, m_progress->record(contentId(level)))));
    else
        hud().announce(tr("Won in %1").arg(time), winIcon(medalFor(level, m_local->ticks())));
}

void GameScreen::endAttempt()
{
    const PlayTraits& traits = m_local->kind().traits;
    const bool lossHasResults = traits.loss == PlayTraits::Loss::EndsRound &&
                                m_setup.occasion == Occasion::LevelList && !m_setup.respawns;
    if (waitsForPlayer(m_local->game(), traits))
        pause();
    else if (m_local->game().status() != Status::Lost || lossHasResults)
        finishLevel();
    else
        respawn();
}

void GameScreen::finishLevel()
{
    if (!m_settings->isQuickPlay() || !announcesWin()) {
        m_hasResult = true;
        pause();
        return;
    }
    const QScopedValueRollback keepingNews(m_keepsNews, true);
    emit completed();
    if (!isRunning()) // No level followed at once.
        hud().clearNews();
}

} // namespace tilecade
