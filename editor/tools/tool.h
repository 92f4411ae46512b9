#pragma once

#include "document/patch.h"

namespace tilecade {

/// The mouse, or the keyboard's cursor, as a tool sees it. The cell may be outside the level.
struct Pointer {
    QPoint cell;
    Qt::KeyboardModifiers modifiers = {};
    /// The right button: erase where the left one paints.
    bool erases = false;
};

class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void press(const Pointer& pointer) = 0;
    /// Only between press() and release().
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Forgets a press that will get no release.
    virtual void cancel() {}
    /// What a click or release here would paint.
    virtual Patch preview(const Pointer& pointer) = 0;
};

} // namespace tilecade
