#include "contract/game_kind.h"

namespace tilecade {

const SymbolInfo* GameKind::symbolInfo(Symbol symbol) const
{
    for (const SymbolInfo& info : symbols) {
        if (info.symbol == symbol)
            return &info;
    }
    return nullptr;
}

const SymbolInfo* GameKind::laterSymbolInfo(Symbol symbol) const
{
    return laterFormat && !symbolInfo(symbol) ? inNewestFormat().symbolInfo(symbol) : nullptr;
}

const SymbolInfo* GameKind::startOfChainWith(Symbol link) const
{
    for (const SymbolInfo& info : symbols) {
        if (info.chain.find(link) != std::u32string_view::npos)
            return &info;
    }
    return nullptr;
}

const OptionSpec* GameKind::option(QStringView key) const
{
    for (const OptionSpec& spec : options) {
        if (spec.key == key)
            return &spec;
    }
    return nullptr;
}

std::optional<Symbol> GameKind::startSymbol() const
{
    for (const SymbolInfo& info : symbols) {
        if (info.role == SymbolRole::Start)
            return info.symbol;
    }
    return std::nullopt;
}

} // namespace tilecade
