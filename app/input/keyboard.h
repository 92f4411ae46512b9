#pragma once

#include "input/key_position.h"
#include "storage/key_bindings.h"

#include <QMap>

#include <optional>
#include <vector>

class QEvent;

namespace tilecade {

/// One key of the keyboard. Its name may change between its press and its release, but its codes do not.
class PhysicalKey {
public:
    PhysicalKey(Qt::Key name) : m_name(name) {}
    PhysicalKey(const QKeyEvent& event);

    Qt::Key name() const { return m_name; }
    bool isSameAs(const PhysicalKey& other) const;

private:
    Qt::Key m_name;
    /// Each is 0 where the system gives none.
    quint32 m_scanCode = 0;
    quint32 m_virtualKey = 0;
};

/// The buttons that the keys stand for. A player who is alone has the second player's keys too.
class Keyboard {
public:
    /// `action` is the button that the action keys are in this game, if they are one.
    void setUp(const KeyBindings& bindings, int players, std::optional<Button> action);

    /// False if the key is no game button.
    bool press(const PhysicalKey& key);
    void release(const PhysicalKey& key);
    /// A game button is no shortcut while a Ctrl that is one too is held. True if it accepted the event for
    /// that.
    bool overrideShortcut(QEvent& event) const;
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

    struct HeldKey {
        PhysicalKey key;
        Control control;
    };

    QMap<Qt::Key, Control> m_controls;
    std::vector<HeldKey> m_held;
    Inputs m_tapped;
};

} // namespace tilecade
