#pragma once

#include "adventure/box.h"
#include "adventure/tile_states.h"
#include "core/symbol_grid.h"

#include <optional>

namespace tilecade::adventure {

/// What can stop one player's box: the map and the other player. It looks only at the cells that a move
/// crosses.
struct Surroundings {
    const SymbolGrid& rows;
    const TileStates& states = initialTileStates;
    std::optional<Box> partner = std::nullopt;

    /// How much of a move the box can make, at any speed. What it overlaps already does not stop it.
    int sweepX(const Box& box, int distance) const;
    int sweepY(const Box& box, int distance) const;

    /// The sides and the top of the map are wall.
    bool isSolid(QPoint cell) const;
    /// It stops a box that comes from above.
    bool isFloor(QPoint cell) const;
};

} // namespace tilecade::adventure
