#include "contract/symbol_map.h"

#include "contract/registry.h"

#include <QSet>

#include <algorithm>

namespace tilecade {

LevelSchema SymbolMapping::appliedTo(LevelSchema level) const
{
    const GameKind* kind = findKind(level);
    if (!kind || isEmpty())
        return level;
    SymbolMap map = whereUnknown;
    for (const SymbolInfo& info : kind->symbols)
        map[info.symbol] = whereKnown.value(info.symbol, info.symbol);
    QList<SymbolGrid::Row> rows = level.rows.rows();
    for (SymbolGrid::Row& row : rows)
        std::ranges::transform(row, row.begin(), [&](Symbol symbol) { return map.value(symbol, symbol); });
    level.rows = SymbolGrid(rows);
    return level;
}

Pack SymbolMapping::appliedTo(Pack pack) const
{
    for (LevelSchema& level : pack)
        level = appliedTo(level);
    return pack;
}

QList<Symbol> unknownSymbols(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    QSet<Symbol> seen;
    QList<Symbol> unknown;
    Symbol previous = emptySymbol;
    level.rows.forEachSymbol([&](QPoint, Symbol symbol) {
        if (std::exchange(previous, symbol) != symbol && kind && !kind->symbolInfo(symbol) &&
            !seen.contains(symbol)) {
            seen.insert(symbol);
            unknown.append(symbol);
        }
    });
    return unknown;
}

} // namespace tilecade
