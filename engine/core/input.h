#pragma once

#include <QFlags>

#include <array>

namespace tilecade {

enum class Button { Left = 1, Right = 2, Up = 4, Down = 8, Action = 16 };
Q_DECLARE_FLAGS(Buttons, Button)

constexpr int maxPlayers = 4;

/// The buttons that each player holds during one tick.
using Inputs = std::array<Buttons, maxPlayers>;

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

} // namespace tilecade

// Outside the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(tilecade::Buttons)
