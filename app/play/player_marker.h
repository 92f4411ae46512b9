#pragma once

#include "render/viewport.h"

#include <QString>

class QPainter;

namespace tilecade {

/// Shows a player which figure is theirs.
struct PlayerMarker {
    /// In cells.
    QRectF figure;
    QString label;

    /// A ring, and the label above it, or below if there is no room.
    void paint(QPainter& painter, const Viewport& view) const;
};

} // namespace tilecade
