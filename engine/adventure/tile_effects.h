#pragma once

#include "adventure/abilities.h"
#include "core/symbol_grid.h"

namespace tilecade::adventure {

/// What the bound knows a tile to do, from its row of the tile table.
struct TileEffects {
    enum class Opening {
        None,
        WhilePressed,
        ForGood, ///< Or until it is switched back.
    };

    Boots boots;
    bool givesLife = false;
    bool givesShield = false;
    bool isCheckpoint = false;
    /// Of the tiles that work with it.
    Opening opening = Opening::None;
    /// It does something else, so nothing can be proven about a level that has it.
    bool isUnknown = false;
};

const TileEffects& effectsOf(Symbol symbol);

} // namespace tilecade::adventure
