#pragma once

#include "schema/level_schema.h"

namespace tilecade::test {

/// Small levels, each of which can be won only by way of one kind of piece.
struct PiecePuzzle {
    const char* name;
    LevelSchema level;
    /// Without these symbols it cannot be won.
    std::u32string needs;
};

QList<PiecePuzzle> piecePuzzles();

} // namespace tilecade::test
