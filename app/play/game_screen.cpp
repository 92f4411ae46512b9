#include "play/game_screen.h"

#include "contract/registry.h"
#include "input/pad_keys.h"
#include "play/arcade_panel.h"
#include "play/arena_hud.h"
#include "play/game_menus.h"
#include "play/hud.h"
#include "play/replay_bar.h"
#include "play/stage.h"
#include "storage/medal.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScreen>

namespace tilecade {

/// Time to read how a level was won, where its own ending is shorter.
constexpr int shortestWinTicks = ticksPerSecond;

GameScreen::GameScreen(ThemeLibrary& themes, Progress& progress, Settings& settings, QWidget* parent)
    : QWidget(parent), m_themes(&themes), m_progress(&progress), m_settings(&settings),
      m_stage(new Stage(themes)), m_panel(new ArcadePanel(themes)), m_overlay(new MenuOverlay),
      m_replayBar(new ReplayBar), m_menus(new GameMenus(*this))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Game"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);
    layout->addWidget(m_stage, 0, 0);
    layout->addWidget(m_panel, 0, 1);
    layout->addWidget(m_overlay, 0, 0, 1, 2);
    layout->addWidget(m_replayBar, 1, 0, 1, 2);
    connect(m_panel, &ArcadePanel::backRequested, this, [this] {
        m_setup.occasion == Occasion::LevelList ? emit menuRequested() : emit leaveRequested();
    });
    connect(&m_stage->arenaHud(), &ArenaHud::pauseRequested, this, &GameScreen::pause);
    connect(&m_stage->arenaHud(), &ArenaHud::pressed, this, [this](Buttons buttons) {
        m_loop.catchUp();
        m_keyboard.tap(buttons);
        if (!isRunning() && m_overlay->isHidden())
            resume();
    });
    connect(&m_loop, &GameLoop::tick, this, &GameScreen::step);
    connect(&m_loop, &GameLoop::frame, this, &GameScreen::present);
    connect(m_stage, &Stage::resized, this, &GameScreen::present);
    connectReplayBar();
}

Result<> GameScreen::start(const Setup& setup)
{
    Result<Session> session =
        Session::start(setup.level, setup.occasion == Occasion::LevelList ? m_progress : nullptr,
                       setup.playerName, setup.players);
    if (!session)
        return Failure{session.error()};
    if (m_session)
        m_session->endAttempt();
    m_setup = setup;
    m_session = std::make_unique<Session>(std::move(*session));
    if (isArcade(setup.level) && !setup.bestScore)
        m_setup.bestScore = highScore();
    m_stage->showLevel(setup.level, m_session->game(), setup.title, {});
    m_panel->showLevel(setup.level, setup.title, setup.playerName);
    if (setup.replay)
        watch(*setup.replay);
    else
        resume();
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
    if (m_session && m_session->isSeeking())
        m_session->stopWatching();
    hold();
    m_menus->cancelSearch();
    if (!m_isGoingOn)
        m_stage->hud().announce({}, {});
    if (m_session)
        m_session->endAttempt();
}

void GameScreen::resume()
{
    takeUpKeys();
    setFocus();
    m_overlay->hide();
    m_stage->hud().setPrompt({});
    m_loop.setSpeed(m_session->isWatching() ? m_replayBar->speed() : 1);
    m_loop.start(screen()->refreshRate());
    setCursor(m_session->isWatching() || !isCourse(m_setup.level) ? Qt::ArrowCursor : Qt::BlankCursor);
    present();
}

void GameScreen::takeUpKeys()
{
    m_keys = m_settings->keyBindings();
    setProperty(padJumpsProperty, isCourse(m_setup.level));
    m_keyboard.setUp(m_keys, m_session->game().players(), m_session->kind().spaceBar);
    m_stage->hud().setKeys(m_keys);
    m_panel->showHelp(m_setup.level, m_keys);
}

void GameScreen::hold()
{
    m_loop.stop();
    m_keyboard.releaseAll();
    unsetCursor();
    present();
}

void GameScreen::pause()
{
    m_stage->hud().announce({}, {});
    hold();
    if (m_session && !m_session->isWatching() && m_overlay->isHidden())
        isOverAndWaiting() ? m_menus->openEnd() : m_menus->openPause();
}

void GameScreen::restart()
{
    m_session->restart();
    showGame();
    resume();
}

void GameScreen::step()
{
    if (m_session->isSeeking())
        return;
    const Status before = m_session->game().status();
    m_keyboard.tap(m_stage->arenaHud().held());
    m_session->step(m_keyboard.take());
    const Game& game = m_session->game();
    m_stage->addEffects(game.events(), game.tick());
    emit eventsHappened(m_session->kind().id, game.events());
    m_stage->hud().tick();
    if (m_setup.bestScore && !m_session->isWatching() && !m_session->isAssisted())
        m_setup.bestScore = std::max(*m_setup.bestScore, game.score());
    if (m_session->isWatching()) {
        if (hasReplayEnded())
            hold();
    } else if (before == Status::Playing && game.status() == Status::Won) {
        announceWin();
    } else if (game.isFinished() && isOverAndWaiting()) {
        pause();
    } else if (game.isFinished() && !isShowingWin()) {
        const bool hasResults =
            m_setup.occasion == Occasion::LevelList && isArcade(m_setup.level) && !m_setup.respawns;
        game.status() == Status::Lost && !hasResults ? restart() : finishLevel();
    }
}

void GameScreen::showGame()
{
    m_stage->showGame(m_session->game());
}

void GameScreen::present()
{
    if (!m_session)
        return;
    // A game with lives counts those instead.
    const bool countsDeaths = !m_session->isWatching() && !hasLives();
    m_stage->present({.game = m_session->game(),
                      .fraction = isRunning() ? m_loop.fraction() : 1,
                      .ticks = m_session->ticks(),
                      .isRunning = isRunning(),
                      .isWatched = m_session->isWatching(),
                      .deaths = countsDeaths ? std::optional(m_session->deaths()) : std::nullopt,
                      .ghost = m_settings->showsGhost() ? m_session->ghost() : nullptr});
    m_panel->showState(*m_session, m_setup.bestScore.value_or(0));
    presentReplayState();
    setProperty(takesPadKeysProperty, !m_session->isWatching()); // A replay is worked like a menu.
}

bool GameScreen::hasLives() const
{
    return m_session->kind().option(u"lives") != nullptr;
}

bool GameScreen::isOutOfLives() const
{
    return hasLives() && m_session->game().status() == Status::Lost;
}

bool GameScreen::isOverAndWaiting() const
{
    const Game& game = m_session->game();
    if (isOutOfLives())
        return true;
    return m_session->kind().style == PlayStyle::Arena &&
           (game.status() == Status::Lost || (game.status() == Status::Won && game.isContest()));
}

bool GameScreen::announcesWin() const
{
    return m_setup.occasion == Occasion::LevelList && !isArcade(m_setup.level) &&
           !m_session->game().isContest();
}

bool GameScreen::isShowingWin() const
{
    const Game& game = m_session->game();
    return game.status() == Status::Won && announcesWin() &&
           game.tick() - m_session->ticks() < shortestWinTicks;
}

void GameScreen::announceWin()
{
    if (!announcesWin())
        return;
    const QString time = formatTicks(m_session->ticks());
    if (m_session->isAssisted())
        m_stage->hud().announce(tr("Won in %1, with help: no record").arg(time), {});
    else
        m_stage->hud().announce((m_session->isNewBest() ? tr("New best: %1") : tr("Won in %1")).arg(time),
                                winIcon(m_setup.level, m_session->ticks()));
}

void GameScreen::finishLevel()
{
    if (m_setup.occasion == Occasion::LevelList) {
        const QScopedValueRollback goingOn(m_isGoingOn, true);
        emit completed();
        if (!isRunning()) // No level followed at once.
            m_stage->hud().announce({}, {});
    } else {
        hold();
        m_menus->openEnd();
    }
}

bool GameScreen::event(QEvent* event)
{
    // The settings may have just closed.
    if (event->type() == QEvent::WindowActivate && m_session && m_keys != m_settings->keyBindings()) {
        takeUpKeys();
        m_menus->refresh();
    }
    return m_keyboard.overrideShortcut(*event) || QWidget::event(event);
}

void GameScreen::keyPressEvent(QKeyEvent* event)
{
    const Qt::Key key = keyByPosition(*event);
    if (m_session->isWatching()) {
        const bool isKeypad = event->modifiers().testFlag(Qt::KeypadModifier); // Here its arrows are arrows.
        m_replayBar->handleKey(isKeypad ? static_cast<Qt::Key>(event->key()) : key, event->isAutoRepeat());
        return;
    }
    m_loop.catchUp();
    if (!isVisible() || m_overlay->isVisible()) // Those ticks ended the level.
        return;
    // A repeat counts too: it is all that shows of a key held since before a pause.
    if (m_keyboard.press(*event) && !isRunning())
        resume();
    if (event->isAutoRepeat())
        return;
    if (key == Qt::Key_Escape && m_setup.occasion == Occasion::TestPlay)
        emit leaveRequested();
    else if (key == m_keys.key(GameCommand::Restart) || (key == Qt::Key_Escape && isOverAndWaiting()))
        restart();
    else if (key == Qt::Key_Escape || key == m_keys.key(GameCommand::Pause) || key == Qt::Key_Pause ||
             (key == m_keys.key(KeyBindings::slotOf(0, allButtons.size() - 1)) &&
              !m_session->kind().spaceBar))
        pause();
    else if (key == m_keys.key(GameCommand::Ghost))
        m_settings->setShowsGhost(!m_settings->showsGhost());
}

void GameScreen::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    m_loop.catchUp();
    m_keyboard.release(*event);
}

void GameScreen::mousePressEvent(QMouseEvent* event)
{
    m_swipeStart = event->position().toPoint();
    if (isCourse(m_setup.level) || (isArcade(m_setup.level) && !m_session->kind().takesSwipes))
        pause();
    else if (event->button() == Qt::RightButton)
        m_keyboard.tap(Button::Action);
}

// A finger comes as the mouse. One long swipe may turn several times.
void GameScreen::mouseMoveEvent(QMouseEvent* event)
{
    constexpr int shortestSwipe = 36;
    const QPoint swipe = event->position().toPoint() - m_swipeStart;
    if (!m_session->kind().takesSwipes || !isRunning() || swipe.manhattanLength() < shortestSwipe)
        return;
    m_swipeStart += swipe;
    m_loop.catchUp();
    m_keyboard.tap(buttonOf(facingOf(swipe)));
}

void GameScreen::focusOutEvent(QFocusEvent* /*event*/)
{
    m_keyboard.releaseAll();
    if (isRunning())
        pause();
}

} // namespace tilecade
