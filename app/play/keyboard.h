#pragma once

#include "core/input.h"

#include <QMap>

#include <optional>

class QKeyEvent;

namespace tilecade {

/// The key as a US keyboard would name it, so that letters work by position on any layout.
Qt::Key keyByPosition(const QKeyEvent& event);

/// The buttons that the keys stand for.
class Keyboard {
public:
    /// False if the key is no game button.
    bool press(Qt::Key key, std::optional<Button> spaceBar);
    void tap(Button button) { m_tapped |= button; }
    void release(Qt::Key key) { m_held.remove(key); }
    void releaseAll();

    /// The buttons for the next tick: those held, and those tapped since the last.
    Buttons take();

private:
    QMap<Qt::Key, Button> m_held;
    Buttons m_tapped;
};

} // namespace tilecade
