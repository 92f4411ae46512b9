#pragma once

#include "repair/level_under_repair.h"

namespace tilecade::repairs {

/// The columns between two floors. Its figures come from jumps on the game's own rules.
class Gap {
public:
    /// From the cell stood in at one edge to that at the other. A player may have any of the move sets.
    Gap(const LevelUnderRepair& level, QPoint from, QPoint to, std::vector<const MoveSet*> moveSets);

    int width() const { return std::abs(m_to.x() - m_from.x()) - 1; }
    /// The lava's surface, or else the empty cells between the edges.
    QList<QPoint> cells() const;
    /// With the far edge brought nearer, and all else as it is. 0 if none.
    int widestJump() const;

    /// The lowest cells over it that are solid.
    QList<QPoint> roof() const;
    /// Between the floor of the take-off and the roof.
    int freeRows() const;
    /// The free rows with which it could be jumped. Nothing if no raising of the roof helps.
    std::optional<int> rowsNeeded() const;

private:
    static constexpr int highestRoof = 9;

    int way() const { return m_to.x() < m_from.x() ? -1 : 1; }
    bool canJump(const SymbolGrid& piece, QPoint to) const;

    const LevelUnderRepair* m_level;
    QPoint m_from;
    QPoint m_to;
    std::vector<const MoveSet*> m_moveSets;
    /// The part of the level that a jump can touch.
    QRect m_area;
};

} // namespace tilecade::repairs
