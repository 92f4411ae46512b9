#pragma once

#include <QString>

namespace tilecade {

/// What the window should show first.
struct WindowRequest {
    enum class Screen { Home, Play, Edit };

    Screen screen = Screen::Home;
    /// May be empty, except for Play.
    QString file = {};
    int level = 0;
};

} // namespace tilecade
