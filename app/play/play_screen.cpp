#include "play/play_screen.h"

#include "input/pad_keys.h"
#include "play/arcade_panel.h"
#include "play/arena_hud.h"
#include "play/hud.h"
#include "play/menu_overlay.h"
#include "play/on_screen_controls.h"
#include "play/ready_card.h"
#include "play/round_overlay.h"
#include "storage/settings.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPointingDevice>
#include <QScreen>

namespace tilecade {

/// Over a network nobody waits for a key.
constexpr int readyCardTicks = 3 * ticksPerSecond;

PlayScreen::PlayScreen(ThemeLibrary& themes, const Settings& settings, QWidget* parent)
    : QWidget(parent), m_themes(&themes), m_settings(&settings), m_layout(new QGridLayout(this)),
      m_stage(new Stage(themes)), m_panel(new ArcadePanel(themes)), m_menu(new MenuOverlay)
{
    setFocusPolicy(Qt::StrongFocus);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->setColumnStretch(0, 1);
    m_layout->setRowStretch(0, 1);
    m_layout->addWidget(m_stage, 0, 0);
    m_layout->addWidget(m_panel, 0, 0, Qt::AlignRight);
    m_touchControls = new OnScreenControls(settings, *m_layout);
    m_layout->addWidget(m_menu, 0, 0);
    connect(&m_stage->arenaHud(), &ArenaHud::pauseRequested, this,
            [this] { emit commanded(Command::Pause); });
    connect(m_touchControls, &OnScreenControls::pressed, this, &PlayScreen::pressTouchControl);
    connect(&m_loop, &GameLoop::tick, this, &PlayScreen::step);
    connect(&m_loop, &GameLoop::frame, this, &PlayScreen::present);
    connect(m_stage, &Stage::resized, this, &PlayScreen::present);
}

void PlayScreen::addFooter(QWidget* footer)
{
    m_layout->addWidget(footer, 1, 0);
}

void PlayScreen::setSession(std::shared_ptr<Session> session, const QString& title, const Stage::Cast& cast)
{
    m_session = std::move(session);
    m_title = title;
    m_countdownTicks = 0;
    closeReadyCard();
    m_stage->arenaHud().setPausable(m_session->canPause());
    m_stage->showLevel(m_session->level(), m_session->game(), title, cast);
    m_panel->showLevel(m_session->level(), title);
}

void PlayScreen::clearSession()
{
    m_session.reset();
    hold();
}

void PlayScreen::begin(Intro intro)
{
    const bool isLocal = m_session->canPause();
    const bool hasIntro = !m_settings->isQuickPlay() && m_session->game().tick() == 0;
    const bool countsDown = !isLocal || m_session->kind().traits.start == PlayTraits::Start::AfterCountdown;
    m_countdownTicks = hasIntro && countsDown ? RoundOverlay::countdownTicks + 1 : 0;
    resume();
    if (!hasIntro || intro != Intro::Ready)
        return;
    if (isLocal)
        hold();
    else
        m_countdownTicks += readyCardTicks;
    m_readyCard = new ReadyCard(*m_session, m_title, m_stage->cast(), m_keys, *m_themes);
    m_layout->addWidget(m_readyCard, 0, 0, Qt::AlignCenter);
    m_readyCard->stackUnder(m_menu);
}

void PlayScreen::closeReadyCard()
{
    delete std::exchange(m_readyCard, nullptr);
}

void PlayScreen::countDown()
{
    m_keyboard.take(); // The key that started the countdown must not place a bomb.
    if (--m_countdownTicks > RoundOverlay::countdownTicks)
        return;
    closeReadyCard();
    if (m_countdownTicks % RoundOverlay::countTicks == 0)
        emit eventsHappened(
            {}, std::array{Event{m_countdownTicks > 0 ? EventType::Switch : EventType::Notice, {}}});
}

void PlayScreen::resume()
{
    closeReadyCard();
    takeUpKeys();
    setFocus();
    m_menu->hide();
    hud().setPrompt({});
    m_loop.start(screen()->refreshRate());
    const bool needsPointer = m_session->isWatching() || !pausesOnClick() || m_touchControls->areShown() ||
                              m_session->kind().traits.hud != PlayTraits::Hud::Overlay;
    setCursor(needsPointer ? Qt::ArrowCursor : Qt::BlankCursor);
    present();
}

void PlayScreen::hold()
{
    closeReadyCard();
    m_loop.stop();
    m_keyboard.releaseAll();
    unsetCursor();
    present();
}

void PlayScreen::closeMenu()
{
    setFocus();
    m_menu->hide();
    present();
}

void PlayScreen::takeUpKeys()
{
    if (!hasGame())
        return;
    const GameKind& kind = m_session->kind();
    const int playersHere = m_stage->cast().localPlayer ? 1 : m_session->game().players();
    m_keys = m_settings->keyBindings();
    m_keyboard.setUp(m_keys, playersHere, kind.spaceBar);
    setProperty(padJumpsProperty, kind.traits.steering == PlayTraits::Steering::RunAndJump);
    hud().setKeys(m_keys);
    m_panel->showHelp(m_session->level(), m_keys);
}

void PlayScreen::step()
{
    if (!hasGame())
        return;
    if (m_countdownTicks > 0 && !m_session->isWatching()) {
        countDown();
        return;
    }
    m_keyboard.tap(m_touchControls->held());
    const std::span<const Event> events = m_session->step(m_keyboard.take());
    if (!hasGame())
        return;
    m_stage->addEffects(events, m_session->game().tick());
    emit eventsHappened(m_session->kind().id, events);
    hud().tick();
    emit ticked();
}

void PlayScreen::resetView()
{
    m_stage->showGame(m_session->game());
}

void PlayScreen::present()
{
    if (!hasGame())
        return;
    emit aboutToPresent();
    const StageFrame frame{
        .game = m_session->game(),
        .fraction = isRunning() && m_session->isMoving() && m_countdownTicks == 0 ? m_loop.fraction() : 1,
        .ticks = m_session->ticks(),
        .isRunning = isRunning(),
        .isWatched = m_session->isWatching(),
        .deaths = m_session->deaths(),
        .ghost = m_settings->showsGhost() ? m_session->ghost() : nullptr,
        .countdownTicks = m_session->isWatching() ? 0 : m_countdownTicks,
        .captions = m_session->captions()};
    m_stage->present(frame);
    m_panel->showState(frame);
    m_touchControls->showFor(frame.isWatched ? nullptr : &m_session->kind());
    m_panel->setHelpShown(!m_touchControls->areShown());
    setProperty(takesPadKeysProperty, !frame.isWatched); // A replay is worked like a menu.
}

bool PlayScreen::event(QEvent* event)
{
    // The settings may have just closed.
    if (event->type() == QEvent::WindowActivate && hasGame() && m_keys != m_settings->keyBindings()) {
        takeUpKeys();
        emit keysChanged();
    }
    return m_keyboard.overrideShortcut(*event) || QWidget::event(event);
}

void PlayScreen::keyPressEvent(QKeyEvent* event)
{
    m_loop.catchUp();
    if (!hasGame() || !isVisible() || m_menu->isVisible()) // Those ticks may have ended the level.
        return;
    // A repeat counts too: it is all that shows of a key held since before a pause.
    const bool isGameKey = m_keyboard.press(*event);
    const bool startsGame = m_readyCard && m_session->canPause() &&
                            (isGameKey || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
                             event->key() == Qt::Key_Space);
    if (startsGame && event->isAutoRepeat()) // It is the key that chose the level.
        return;
    if (isGameKey)
        m_touchControls->setTouched(false);
    if (isGameKey || startsGame)
        resumeIfWaiting();
    if (event->isAutoRepeat() || startsGame)
        return;
    if (const std::optional<Command> command = commandOf(keyByPosition(*event)))
        emit commanded(*command);
}

std::optional<PlayScreen::Command> PlayScreen::commandOf(Qt::Key key) const
{
    const bool isSpareActionKey =
        !m_session->kind().spaceBar && key == m_keys.key(KeyBindings::slotOf(0, allButtons.size() - 1));
    if (key == Qt::Key_Escape)
        return Command::Escape;
    if (key == m_keys.key(GameCommand::Restart))
        return Command::Restart;
    if (key == m_keys.key(GameCommand::Pause) || key == Qt::Key_Pause || isSpareActionKey)
        return Command::Pause;
    if (key == m_keys.key(GameCommand::Ghost))
        return Command::ToggleGhost;
    return std::nullopt;
}

void PlayScreen::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    m_loop.catchUp();
    m_keyboard.release(*event);
}

void PlayScreen::pressTouchControl(Buttons buttons)
{
    m_loop.catchUp();
    m_keyboard.tap(buttons);
    resumeIfWaiting();
}

void PlayScreen::resumeIfWaiting()
{
    if (hasGame() && m_session->canPause() && !isRunning() && isVisible() && m_menu->isHidden())
        resume();
}

bool PlayScreen::pausesOnClick() const
{
    const GameKind& kind = m_session->kind();
    const bool hasPauseButton = kind.traits.hud == PlayTraits::Hud::Standings;
    return m_session->canPause() && !kind.takesSwipes && !hasPauseButton;
}

void PlayScreen::mousePressEvent(QMouseEvent* event)
{
    if (!hasGame())
        return;
    m_swipeStart = event->position().toPoint();
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        m_touchControls->setTouched(true);
        present();
    }
    const bool missedControl = m_touchControls->areShown() && m_swipeStart.y() > height() / 2;
    if (m_readyCard)
        resumeIfWaiting();
    else if (pausesOnClick() && !missedControl)
        emit commanded(Command::Pause);
    else if (event->button() == Qt::RightButton)
        m_keyboard.tap(Button::Action);
}

// A finger comes as the mouse. One long swipe may turn several times.
void PlayScreen::mouseMoveEvent(QMouseEvent* event)
{
    constexpr int shortestSwipe = 36;
    const QPoint swipe = event->position().toPoint() - m_swipeStart;
    if (!isRunning() || !m_session->kind().takesSwipes || swipe.manhattanLength() < shortestSwipe)
        return;
    m_swipeStart += swipe;
    m_loop.catchUp();
    m_keyboard.tap(buttonOf(facingOf(swipe)));
}

void PlayScreen::focusOutEvent(QFocusEvent* /*event*/)
{
    m_keyboard.releaseAll();
    if (isRunning() && m_session->canPause())
        emit commanded(Command::Pause);
}

} // namespace tilecade
