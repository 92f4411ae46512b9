#pragma once

#include "adventure/adventure_game.h"
#include "core/random.h"

namespace tilecade::adventure {

/// The columns that a player can walk along from a cell, as the level is now. It looks only some way.
struct Walkway {
    int row = 0;
    int first = 0;
    int last = 0;

    static Walkway around(const AdventureGame& game, QPoint feet);
    bool has(QPoint cell) const { return cell.y() == row && cell.x() >= first && cell.x() <= last; }
};

/// Picks places worth going to.
class Landmarks {
public:
    explicit Landmarks(const SymbolGrid& rows);

    /// A cell in an area: one with a coin or another item, or else one that can be stood in.
    std::optional<QPoint> pick(const AdventureGame& game, QRect area, Random& random) const;

private:
    CellIndex m_items;
};

} // namespace tilecade::adventure
