#pragma once

#include <QStringList>

#include <optional>

namespace tilecade {

enum class ExitStatus { Fine = 0, Negative = 1, BadInput = 2 };

/// What the window should show first.
struct WindowRequest {
    enum class Screen { Home, Play, Edit };

    Screen screen = Screen::Home;
    /// May be empty, except for Play.
    QString file = {};
    int level = 0;
};

struct CommandOutcome {
    ExitStatus status = ExitStatus::Fine;
    std::optional<WindowRequest> window = std::nullopt;
};

/// Runs a command that needs no display, or checks the arguments of one that does and asks for a window.
CommandOutcome runCommandLine(const QStringList& arguments);

} // namespace tilecade
