#pragma once

#include <qnamespace.h>

class QKeyEvent;

namespace tilecade {

/// How a system tells where a key is.
enum class KeyNumbering {
    /// X11 and Wayland: the PC scan code plus 8.
    Xkb,
    /// The PC scan code.
    Windows,
    /// There is no scan code, but the virtual key is a position.
    Mac,
#if defined(Q_OS_MACOS)
    Native = Mac,
#elif defined(Q_OS_WIN)
    Native = Windows,
#else
    Native = Xkb,
#endif
};

/// The key as a US keyboard would name it, whatever the layout, the modifiers and Num Lock.
Qt::Key keyByPosition(const QKeyEvent& event, KeyNumbering numbering = KeyNumbering::Native);

} // namespace tilecade
