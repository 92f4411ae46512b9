#pragma once

#include "storage/pad_button.h"

#include <QList>
#include <QPointF>
#include <QString>

namespace tilecade {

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
