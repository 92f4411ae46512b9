#pragma once

#include "schema/level_schema.h"

#include <QHash>

namespace tilecade {

/// What each symbol is to become. All the replacements apply at once, so two symbols can swap.
using SymbolMap = QHash<Symbol, Symbol>;

/// In a pack of several games, one game's tile may be unknown to the next, so the two cases are kept apart.
struct SymbolMapping {
    SymbolMap whereUnknown;
    SymbolMap whereKnown;

    bool isEmpty() const { return whereUnknown.isEmpty() && whereKnown.isEmpty(); }
    /// A level of an unknown game or format stays as it is.
    LevelSchema appliedTo(LevelSchema level) const;
    Pack appliedTo(Pack pack) const;
};

/// Those that the level's game plays as empty, in reading order.
QList<Symbol> unknownSymbols(const LevelSchema& level);

} // namespace tilecade
