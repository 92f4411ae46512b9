#pragma once

#include "gamepad/pad_driver.h"
#include "storage/settings.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QWidget>

namespace tilecade {

/// Turns the states of one pad into keys for a running game, and into navigation anywhere else.
class PadInput : public QObject {
public:
    PadInput(int player, const Settings& settings);

    /// A state with nothing held releases everything.
    void update(const PadState& state);
    /// Whether the pad has lately been used in a game that is still running.
    bool isPlaying() const { return m_game && !m_inUse.hasExpired(); }

private:
    void enter(QWidget* game);
    void steerGame(PadButtons held, PadButtons pressed);
    void steerMenu(PadButtons held, PadButtons pressed);
    void holdKeys(const QList<Qt::Key>& keys);
    void postKey(QEvent::Type type, Qt::Key key) const;
    void postNavigation(PadButton button, bool isRepeat);
    bool isJumpingGame() const;

    int m_player;
    const Settings* m_settings;
    bool m_wasActive = false;
    PadButtons m_held;
    PadButton m_leaning = PadButton::None;

    /// Null outside a running game.
    QPointer<QWidget> m_game;
    PadBindings m_bindings;
    QList<Qt::Key> m_keys;
    /// Until then a menu takes no choice: the player is still pressing for the game that has just ended.
    QDeadlineTimer m_heatOfGame;
    /// After that the player has put the pad down.
    QDeadlineTimer m_inUse;

    PadButton m_repeating = PadButton::None;
    QDeadlineTimer m_nextRepeat;
};

} // namespace tilecade
