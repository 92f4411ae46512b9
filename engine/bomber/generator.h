#pragma once

#include "core/random.h"
#include "core/result.h"
#include "schema/level_schema.h"

namespace tilecade::bomber {

/// What a generated field holds.
struct Recipe {
    int size = 0;
    int dragons = 0;
    int bombBonuses = 0;
    int powerBonuses = 0;
    int lifeBonuses = 0;
    int players = 1;
    int bots = 0;
    /// No door, and a start in every corner.
    bool isBattle = false;
    int specialBonuses = 0;

    static Recipe of(const LevelSchema& level, int players = 1);
};

/// Fails, whatever the seed, if the recipe does not fit its field.
Result<SymbolGrid> generateField(const Recipe& recipe, Random& random);

} // namespace tilecade::bomber
