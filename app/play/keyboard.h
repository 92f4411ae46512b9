#pragma once

#include "play/key_position.h"
#include "storage/key_bindings.h"

#include <QMap>

#include <optional>

namespace tilecade {

/// The buttons that the keys stand for. A player who is alone has the second player's keys too.
class Keyboard {
public:
    /// `action` is the button that the action keys are in this game, if they are one.
    void setUp(const KeyBindings& bindings, int players, std::optional<Button> action);

    /// False if the key is no game button.
    bool press(Qt::Key key);
    void release(Qt::Key key) { m_held.remove(key); }
    /// For the first player, from the screen.
    void tap(Buttons buttons) { m_tapped.front() |= buttons; }
    void releaseAll();
    /// The buttons for the next tick: those held, and those tapped since the last.
    Inputs take();

private:
    struct Control {
        int player;
        Button button;
    };

    QMap<Qt::Key, Control> m_controls;
    QMap<Qt::Key, Control> m_held;
    Inputs m_tapped;
};

} // namespace tilecade
