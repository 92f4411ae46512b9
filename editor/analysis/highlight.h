#pragma once

#include "contract/findings.h"

namespace tilecade {

/// What the canvas shows of one finding.
struct Highlight {
    enum class Kind { None, Blockers, Trap, Repair, Move };

    Kind kind = Kind::None;
    /// It is written beside the place.
    QString caption = {};
    QList<QPoint> cells = {};
    /// They are ringed.
    QList<QPoint> goals = {};
    /// Of a repair. The level is drawn as if they had been made.
    QList<CellEdit> edits = {};
    /// Of a move: the middle of the player, in cells.
    QPointF spot = {};

    static Highlight of(const Blockers& blockers);
    static Highlight of(const Repair& repair);

    bool isEmpty() const { return kind == Kind::None; }
    /// Of the cells, or of the goals if there are none.
    QRect bounds() const;

    bool operator==(const Highlight&) const = default;
};

/// Sorts cells into groups that lie together, from left to right.
QList<QList<QPoint>> groupNearbyCells(const QList<QPoint>& cells);

} // namespace tilecade
