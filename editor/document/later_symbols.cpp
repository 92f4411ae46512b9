#include "document/later_symbols.h"

#include <algorithm>

namespace tilecade {
namespace {

/// Calls visit(cell, info) for each. A run of one symbol is looked up once.
template <typename Visit>
void forEachLaterSymbol(const SymbolGrid& rows, const GameKind& kind, Visit visit)
{
    Symbol last = emptySymbol;
    const SymbolInfo* info = nullptr;
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (std::exchange(last, symbol) != symbol)
            info = kind.laterSymbolInfo(symbol);
        if (info)
            visit(cell, info);
    });
}

} // namespace

QList<LaterSymbol> laterSymbolsIn(const SymbolGrid& rows, const GameKind& kind)
{
    QList<LaterSymbol> found;
    forEachLaterSymbol(rows, kind, [&](QPoint cell, const SymbolInfo* info) {
        if (const auto known = std::ranges::find(found, info, &LaterSymbol::info); known != found.end())
            ++known->count;
        else
            found.append({info, 1, cell});
    });
    return found;
}

bool hasLaterSymbol(const Patch& patch, const GameKind& kind)
{
    return kind.laterFormat &&
           std::ranges::any_of(patch, [&](const CellRun& run) { return kind.laterSymbolInfo(run.symbol); });
}

LevelProperties inNewestFormat(LevelProperties properties, const GameKind& kind)
{
    properties.set(QStringLiteral("format"), kind.inNewestFormat().format);
    return properties;
}

SymbolGrid withoutLaterSymbols(const SymbolGrid& rows, const GameKind& kind)
{
    SymbolGrid erased = rows;
    forEachLaterSymbol(rows, kind,
                       [&](QPoint cell, const SymbolInfo* /*info*/) { erased.set(cell, emptySymbol); });
    return erased;
}

} // namespace tilecade
