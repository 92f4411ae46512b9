#pragma once

#include "shell/window_request.h"

#include <QStringList>

#include <optional>

namespace tilecade {

enum class ExitStatus { Fine = 0, Negative = 1, BadInput = 2 };

struct CommandOutcome {
    ExitStatus status = ExitStatus::Fine;
    std::optional<WindowRequest> window = std::nullopt;
};

/// Runs a command that needs no display, or checks the arguments of one that does and asks for a window.
CommandOutcome runCommandLine(const QStringList& arguments);

} // namespace tilecade
