#pragma once

#include "adventure/adventure_game.h"
#include "core/random.h"

namespace tilecade::adventure {

/// The columns that a player can walk along from a cell, as the level is now. It looks only some way, and
/// ends before what would hurt, throw or teleport.
struct Walkway {
    int row = 0;
    int first = 0;
    int last = 0;

    static Walkway around(const AdventureGame& game, QPoint feet);
    bool has(QPoint cell) const { return cell.y() == row && cell.x() >= first && cell.x() <= last; }
};

/// A place to get into, or something that moves and is to be landed on.
struct Target {
    enum class Kind { Cell, MovingFloor, Flyer };

    /// For what moves, where the feet were to be when it was picked.
    QPoint cell;
    Kind kind = Kind::Cell;
    /// Among those of its kind.
    int index = 0;

    /// Its bottom is where the feet are to be.
    Box boxAt(const AdventureGame& game, int tick) const;
};

/// For a player who stands: waits that carry them along their moving floor's whole lap, or after which
/// another one is within a jump of their walkway.
std::vector<int> waitsForMovingFloors(const AdventureGame& game, int player);

/// Picks places worth going to.
class Landmarks {
public:
    explicit Landmarks(const SymbolGrid& rows);

    /// Something in an area: a coin or another item, what moves through it, or a cell that can be stood in.
    std::optional<Target> pick(const AdventureGame& game, QRect area, Random& random) const;

private:
    std::optional<Target> pickItem(const AdventureGame& game, const QRect& area, Random& random) const;

    CellIndex m_items;
};

} // namespace tilecade::adventure
