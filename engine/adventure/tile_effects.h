#pragma once

#include "adventure/abilities.h"
#include "core/symbol_grid.h"

namespace tilecade::adventure {

/// What a tile does for a player, as found by trying its row of the tile table.
struct TileEffects {
    Boots boots;
    bool givesLife = false;
    bool isCheckpoint = false;
    bool opensGates = false;
    /// It does something else, so nothing can be proven about a level that has it.
    bool isUnknown = false;
};

const TileEffects& effectsOf(Symbol symbol);

} // namespace tilecade::adventure
