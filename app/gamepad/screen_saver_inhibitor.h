#pragma once

namespace tilecade {

/// Keeps the screen saver off for as long as it exists, since the desktop does not count a gamepad as
/// activity. The module tilecade_gamepad provides it on Linux.
class ScreenSaverInhibitor {
public:
    virtual ~ScreenSaverInhibitor() = default;

    /// To be called often. It costs next to nothing.
    virtual void reportActivity() = 0;
};

} // namespace tilecade
