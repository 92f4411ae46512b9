#pragma once

#include <QFlags>
#include <QList>
#include <QPointF>
#include <QString>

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

struct PadState {
    /// Held, or tapped since the last reading.
    PadButtons buttons;
    /// The left stick, from -1 to 1, rightwards and downwards.
    QPointF stick;
};

struct PadReading {
    /// The same for as long as the pad stays plugged in.
    int id = 0;
    QString name;
    PadState state;
};

/// The connected gamepads. The module tilecade_gamepad provides it.
class PadDriver {
public:
    virtual ~PadDriver() = default;

    virtual QList<PadReading> read() = 0;
};

} // namespace tilecade

// Outside the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(tilecade::PadButtons)
