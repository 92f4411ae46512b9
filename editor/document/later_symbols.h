#pragma once

#include "contract/game_kind.h"
#include "document/patch.h"

namespace tilecade {

/// A symbol that plays as empty in a level's format, and is a piece in a later one.
struct LaterSymbol {
    const SymbolInfo* info;
    int count;
    QPoint firstCell;
};

/// In the order in which they first appear.
QList<LaterSymbol> laterSymbolsIn(const SymbolGrid& rows, const GameKind& kind);
bool hasLaterSymbol(const Patch& patch, const GameKind& kind);

LevelProperties inNewestFormat(LevelProperties properties, const GameKind& kind);
SymbolGrid withoutLaterSymbols(const SymbolGrid& rows, const GameKind& kind);

} // namespace tilecade
