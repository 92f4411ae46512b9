#pragma once

#include <QFlags>

namespace tilecade {

/// The face buttons are named by where they are, since their labels differ between makers.
enum class PadButton {
    None = 0,
    South = 1 << 0,
    East = 1 << 1,
    West = 1 << 2,
    North = 1 << 3,
    LeftShoulder = 1 << 4,
    RightShoulder = 1 << 5,
    Back = 1 << 6,
    Start = 1 << 7,
    Up = 1 << 8,
    Left = 1 << 9,
    Down = 1 << 10,
    Right = 1 << 11,
};
Q_DECLARE_FLAGS(PadButtons, PadButton)

} // namespace tilecade

// Outside the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(tilecade::PadButtons)
