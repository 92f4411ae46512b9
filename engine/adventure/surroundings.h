#pragma once

#include "adventure/box.h"
#include "adventure/shuttles.h"
#include "adventure/tile_states.h"
#include "core/symbol_grid.h"

#include <optional>

namespace tilecade::adventure {

/// The sides and the top of the map are wall.
inline Symbol symbolOrWall(const SymbolGrid& rows, QPoint cell)
{
    const bool isOutside = cell.x() < 0 || cell.x() >= rows.width() || cell.y() < 0;
    return isOutside ? platformer::wall : rows.at(cell);
}

/// What can stop one player's box: the map, the moving floors and the other player. It looks only at the
/// cells that a move crosses.
struct Surroundings {
    const SymbolGrid& rows;
    const TileStates& states = initialTileStates;
    std::optional<Box> partner = std::nullopt;
    /// May be null. They are where they are at `tick`.
    const Shuttles* movingFloors = nullptr;
    int tick = 0;

    /// How much of a move the box can make, at any speed. What it overlaps already does not stop it.
    int sweepX(const Box& box, int distance) const;
    int sweepY(const Box& box, int distance) const;

    bool isSolid(QPoint cell) const;
    /// It stops a box that comes from above.
    bool isFloor(QPoint cell) const;
};

} // namespace tilecade::adventure
