#pragma once

#include "core/cell_map.h"
#include "core/symbol_grid.h"

namespace tilecade {

/// A bound on where the platformer's player can ever be. It errs only towards "reachable", so what
/// lies outside it is proof that a coin cannot be taken. docs/solver.md has the argument.
///
/// It is made of *slots*: slot (x, y) is the free cells (x, y) and (x, y + 1). The player's box is 1.5
/// cells tall, so every cell that it overlaps is part of a slot that it overlaps.
class Reach {
public:
    enum class Limit {
        Walls, ///< As if the player could fly.
        Jumps, ///< Also no higher than a jump from a floor or wall that is itself within reach.
    };

    Reach(const SymbolGrid& rows, Limit limit);

    bool hasSlot(QPoint slot) const { return m_slots.value(slot); }
    bool hasCell(QPoint cell) const { return hasSlot(cell) || hasSlot(cell - QPoint(0, 1)); }
    CellMap<bool> cells() const;

private:
    CellMap<quint8> m_slots;
};

} // namespace tilecade
