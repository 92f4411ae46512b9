#pragma once

#include "schema/level_schema.h"

namespace tilecade::adventure {

/// The first level format with the maker's pieces.
constexpr int formatOfPieces = 2;

/// The rows as the tile table is to read them: the symbols of a later format are replaced by an unknown one.
SymbolGrid playedRows(const LevelSchema& level);
SymbolGrid playedRows(const SymbolGrid& rows, int format);

} // namespace tilecade::adventure
