#include "contract/symbol_survey.h"

#include "contract/registry.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

namespace tilecade {
namespace {

constexpr Symbol usualWall = U'x';
constexpr Symbol usualCoin = U'o';
constexpr std::u32string_view usualBackgrounds = U".-_0\u00b7";
constexpr std::u32string_view usualStarts = U"PpSs";
constexpr std::u32string_view usualExits = U"EFGD";

/// What other games write for our tiles.
constexpr auto usualSymbols = std::to_array<std::pair<Symbol, std::u32string_view>>({
    {usualWall, U"#WB%\u2588\u2593\u25a0"},
    {U'!', U"+^~L"},
    {usualCoin, U"$*cC\u00a2"},
});

bool isAmong(std::u32string_view symbols, Symbol symbol)
{
    return symbols.find(symbol) != std::u32string_view::npos;
}

std::optional<Symbol> usualMeaning(Symbol symbol, const GameKind& kind)
{
    if (QChar::isSpace(symbol) || symbol == U'.')
        return emptySymbol;
    for (const SymbolInfo& info : kind.symbols) {
        if (isAmong(info.lookAlikes, symbol))
            return info.symbol;
    }
    for (const auto& [tile, others] : usualSymbols) {
        if (isAmong(others, symbol) && kind.symbolInfo(tile))
            return tile;
    }
    return std::nullopt;
}

/// What one level shows about its symbols.
class LevelGuess {
public:
    LevelGuess(const SymbolGrid& rows, const GameKind& kind) : m_rows(&rows), m_kind(&kind)
    {
        for (const SymbolGrid::Row& row : rows.rows()) {
            for (const Symbol symbol : row)
                ++m_counts[symbol];
        }
        findBackground();
        findStartAndGround();
        findGoal();
    }

    const std::unordered_map<Symbol, qint64>& counts() const { return m_counts; }

    Symbol meaningOf(Symbol symbol) const
    {
        if (const auto shown = m_meanings.find(symbol); shown != m_meanings.end())
            return shown->second;
        return m_kind->symbolInfo(symbol) ? symbol : usualMeaning(symbol, *m_kind).value_or(symbol);
    }

private:
    qint64 countOf(Symbol symbol) const { return m_counts.contains(symbol) ? m_counts.at(symbol) : 0; }
    bool isUnknown(Symbol symbol) const { return symbol != emptySymbol && !m_kind->symbolInfo(symbol); }
    bool has(Symbol tile) const
    {
        return std::ranges::any_of(m_counts,
                                   [&](const auto& entry) { return meaningOf(entry.first) == tile; });
    }

    void findBackground()
    {
        const auto background =
            std::ranges::max_element(usualBackgrounds, {}, [this](Symbol symbol) { return countOf(symbol); });
        if (countOf(*background) > countOf(emptySymbol) && isUnknown(*background))
            m_meanings[*background] = emptySymbol;
    }

    std::optional<Symbol> loneSymbolAmong(std::u32string_view symbols) const
    {
        const auto lone = std::ranges::find_if(symbols, [this](Symbol symbol) {
            return countOf(symbol) == 1 && isUnknown(symbol) && !m_meanings.contains(symbol);
        });
        return lone == symbols.end() ? std::nullopt : std::optional(*lone);
    }

    void findStartAndGround()
    {
        const std::optional<Symbol> ours = m_kind->startSymbol();
        const std::optional<Symbol> start = !ours || countOf(*ours) > 0 ? ours : loneSymbolAmong(usualStarts);
        if (!start)
            return;
        m_meanings[*start] = *ours;
        for (QPoint cell = *m_rows->find(*start) + QPoint(0, 1); m_rows->contains(cell); ++cell.ry()) {
            const Symbol ground = m_rows->at(cell);
            if (meaningOf(ground) == emptySymbol || meaningOf(ground) == usualCoin)
                continue;
            // A level of ours has no fireballs for a floor, so the file means that symbol otherwise.
            const bool isFloorOfActors = !isUnknown(ground) && !m_kind->symbolInfo(ground)->isTile() &&
                                         countOf(ground) > 2 && !has(usualWall);
            if (isUnknown(ground) || isFloorOfActors)
                m_meanings[ground] = usualWall;
            return;
        }
    }

    /// A level that ends at a flag or a door can be won if that is a coin.
    void findGoal()
    {
        if (const std::optional<Symbol> exit = loneSymbolAmong(usualExits);
            exit && m_kind->symbolInfo(usualCoin) && !has(usualCoin))
            m_meanings[*exit] = usualCoin;
    }

    const SymbolGrid* m_rows;
    const GameKind* m_kind;
    std::unordered_map<Symbol, qint64> m_counts;
    std::unordered_map<Symbol, Symbol> m_meanings;
};

} // namespace

QList<SymbolUse> surveySymbols(const Pack& pack)
{
    struct Votes {
        SymbolUse use;
        std::map<Symbol, int> levelsByMeaning;
    };
    std::map<std::pair<bool, Symbol>, Votes> all;
    for (int index = 0; index < pack.size(); ++index) {
        const GameKind* kind = findKind(pack[index]);
        if (!kind)
            continue;
        const LevelGuess guess(pack[index].rows, *kind);
        for (const auto& [symbol, count] : guess.counts()) {
            if (symbol == emptySymbol)
                continue;
            const bool isKnown = kind->symbolInfo(symbol) != nullptr;
            Votes& votes = all.try_emplace({isKnown, symbol}, Votes{{symbol, isKnown, 0, index, symbol}, {}})
                               .first->second;
            votes.use.count += count;
            // Having no idea about an unknown symbol is no vote against another level's idea.
            if (const Symbol meaning = guess.meaningOf(symbol); isKnown || meaning != symbol)
                ++votes.levelsByMeaning[meaning];
        }
    }
    QList<SymbolUse> uses;
    for (const auto& [key, votes] : all) {
        uses.append(votes.use);
        if (!votes.levelsByMeaning.empty()) {
            uses.last().likely = std::ranges::max_element(votes.levelsByMeaning, {}, [](const auto& vote) {
                                     return vote.second;
                                 })->first;
        }
    }
    std::ranges::stable_sort(uses, {},
                             [](const SymbolUse& use) { return std::pair(use.isKnown, -use.count); });
    return uses;
}

} // namespace tilecade
