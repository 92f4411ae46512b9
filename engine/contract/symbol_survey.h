#pragma once

#include "schema/level_schema.h"

namespace tilecade {

/// How a pack uses one symbol.
struct SymbolUse {
    Symbol symbol = emptySymbol;
    /// It is a tile of the games of the levels that are counted here.
    bool isKnown = false;
    qint64 count = 0;
    int firstLevel = 0;
    /// What the file seems to mean by it: the symbol itself if there is no better guess.
    Symbol likely = emptySymbol;
};

/// Every symbol of a pack: the unknown ones first, and among them the commonest first.
QList<SymbolUse> surveySymbols(const Pack& pack);

} // namespace tilecade
