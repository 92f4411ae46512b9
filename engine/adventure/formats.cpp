#include "adventure/formats.h"

#include "adventure/tiles.h"

namespace tilecade::adventure {

SymbolGrid playedRows(const LevelSchema& level)
{
    return playedRows(level.rows, level.format());
}

SymbolGrid playedRows(const SymbolGrid& rows, int format)
{
    // Not the empty symbol, since a helper never starts in an unknown one.
    constexpr Symbol unknown = U'\ufffd';
    SymbolGrid played = rows;
    if (format >= formatOfPieces)
        return played;
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (tileOf(symbol).format > format)
            played.set(cell, unknown);
    });
    return played;
}

} // namespace tilecade::adventure
