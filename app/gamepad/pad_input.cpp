#include "gamepad/pad_input.h"

#include "gamepad/menu_navigation.h"
#include "gamepad/stick.h"
#include "input/pad_keys.h"

#include <QKeyEvent>

namespace tilecade {

constexpr std::chrono::milliseconds firstRepeatAfter(380);
constexpr std::chrono::milliseconds repeatEvery(90);
constexpr std::chrono::milliseconds heatLasts(500);
constexpr std::chrono::minutes useLasts(1);

PadInput::PadInput(int player, const Settings& settings) : m_player(player), m_settings(&settings) {}

void PadInput::update(const PadState& state)
{
    QWidget* widget = inputWidget();
    QWidget* game = widget && widget->property(takesPadKeysProperty).toBool() ? widget : nullptr;
    const bool hasLeftGame = m_game && !game;
    if (game != m_game)
        enter(game);

    QPointF stick = state.stick;
    if (isJumpingGame()) // A thumb that runs also drifts upwards.
        stick.setY(std::max(0.0, stick.y()));
    m_leaning = leaningOf(stick, m_leaning);
    const PadButtons held = state.buttons | m_leaning;
    const PadButtons pressed = held & ~std::exchange(m_held, held);
    // The first reading after a while in the background has the taps that were meant for another program.
    if (!std::exchange(m_wasActive, widget != nullptr))
        m_repeating = PadButton::None;
    else if (game)
        steerGame(held, pressed);
    else if (widget && !hasLeftGame) // What was held for the game does not move the menu.
        steerMenu(held, pressed);
}

void PadInput::enter(QWidget* game)
{
    holdKeys({});
    m_game = game;
    m_inUse = {};
    m_bindings = m_settings->padBindings();
    m_repeating = PadButton::None;
}

bool PadInput::isJumpingGame() const
{
    return m_game && m_game->property(padJumpsProperty).toBool();
}

void PadInput::steerGame(PadButtons held, PadButtons pressed)
{
    if (pressed.testFlag(m_bindings.button(m_player, PadAction::Pause))) {
        postKey(QEvent::KeyPress, Qt::Key_Pause);
        postKey(QEvent::KeyRelease, Qt::Key_Pause);
        m_heatOfGame = {};
        return;
    }
    if (held != PadButtons())
        m_inUse.setRemainingTime(useLasts);
    QList<Qt::Key> keys;
    for (size_t index = 0; index < padDirections.size(); ++index) {
        if (held.testFlag(padDirections.at(index)))
            keys.append(padKey(m_player, index));
    }
    // The action key is a jump in the games that have one. A button still held from a menu is neither.
    const Qt::Key key = padKey(m_player, allButtons.size() - 1);
    const PadButton button =
        m_bindings.button(m_player, isJumpingGame() ? PadAction::Jump : PadAction::Action);
    if (pressed.testFlag(button))
        m_heatOfGame.setRemainingTime(heatLasts);
    if ((m_keys.contains(key) ? held : pressed).testFlag(button))
        keys.append(key);
    holdKeys(keys);
}

void PadInput::holdKeys(const QList<Qt::Key>& keys)
{
    for (const Qt::Key key : std::as_const(m_keys)) {
        if (!keys.contains(key))
            postKey(QEvent::KeyRelease, key);
    }
    for (const Qt::Key key : keys) {
        if (!m_keys.contains(key))
            postKey(QEvent::KeyPress, key);
    }
    m_keys = keys;
}

void PadInput::steerMenu(PadButtons held, PadButtons pressed)
{
    if (!held.testAnyFlag(m_repeating)) {
        m_repeating = PadButton::None;
    } else if (m_nextRepeat.hasExpired()) {
        postNavigation(m_repeating, true);
        m_nextRepeat.setRemainingTime(repeatEvery);
    }
    for (const PadButton direction : padDirections) {
        if (pressed.testFlag(direction)) {
            postNavigation(direction, false);
            m_repeating = direction;
            m_nextRepeat.setRemainingTime(firstRepeatAfter);
        }
    }
    for (const PadButton button : bindablePadButtons) {
        if (pressed.testFlag(button) && m_heatOfGame.hasExpired())
            postNavigation(button, false);
    }
}

// Both are posted, because a dialog that ran inside the polling timer's slot would hold up that timer.

void PadInput::postKey(QEvent::Type type, Qt::Key key) const
{
    if (m_game)
        QCoreApplication::postEvent(m_game, new QKeyEvent(type, key, Qt::NoModifier));
}

void PadInput::postNavigation(PadButton button, bool isRepeat)
{
    QMetaObject::invokeMethod(
        this, [=] { navigate(button, isRepeat); }, Qt::QueuedConnection);
}

} // namespace tilecade
