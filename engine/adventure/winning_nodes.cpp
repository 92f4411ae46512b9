#include "adventure/winning_nodes.h"

#include "adventure/symbols.h"
#include "adventure/tiles.h"
#include "platformer/cell_index.h"

namespace tilecade::adventure {
namespace {

/// Each coin costs a flight and two floods.
constexpr int mostOrderedCoins = 20'000;

} // namespace

std::optional<WinningNodes> WinningNodes::of(PartyReach& reach)
{
    WinningNodes nodes(reach);
    nodes.link();
    for (bool hasChanged = true; hasChanged && !reach.isSpent() && nodes.has(0);)
        hasChanged = nodes.ruleOut();
    return reach.isSpent() ? std::nullopt : std::optional(std::move(nodes));
}

void WinningNodes::link()
{
    using Kind = FloorGraph::Node::Kind;
    const SymbolGrid& rows = m_reach->terrain().rows;
    const CellIndex coins(rows, platformer::coin);
    const bool hasExit = rows.find(exitDoor).has_value();
    for (int coin = 0; coin < std::min(coins.size(), mostOrderedCoins); ++coin)
        m_coins.push_back({coins[coin]});

    FloorGraph& graph = m_reach->heroGraph();
    std::vector<int> spawns;
    std::vector<int> deaths;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if (m_reach->isSpent())
            return;
        const FloorGraph::Node from = graph.node(node);
        const FloorGraph::Moves& moves = graph.movesFrom(node);
        std::vector<int>& next = m_next.emplace_back(moves.nextNodes);
        for (const ArcEnds::Touch& touch : moves.touches) {
            const std::optional<int> coin = coins.indexOf(touch.cell);
            if (hasExit ? tileOf(rows.at(touch.cell)).isExit : coin.has_value())
                m_lastNodes.push_back(node);
            if (!coin || *coin >= mostOrderedCoins)
                continue;
            // A coin on the way down does not lead back to where the fall began.
            if (touch.isOnlyFalling)
                next.push_back(graph.indexOf({.kind = Kind::Drop, .cell = touch.cell, .boots = from.boots}));
            m_coins[*coin].nodes.push_back(touch.isOnlyFalling ? next.back() : node);
        }
        if (from.kind == Kind::Spawn)
            spawns.push_back(node);
        if (moves.mayDie && m_reach->mayRespawn())
            deaths.push_back(node);
    }
    for (const int node : deaths)
        m_next[node].push_back(graph.nodeCount());
    m_next.push_back(spawns);

    m_previous.resize(m_next.size());
    for (int node = 0; node < std::ssize(m_next); ++node) {
        for (const int next : m_next[node])
            m_previous[next].push_back(node);
    }
    m_isWinning.assign(m_next.size(), true);
}

std::vector<bool> WinningNodes::flood(const std::vector<int>& starts, const Links& links) const
{
    std::vector<bool> isReached(links.size());
    std::vector<int> open;
    const auto visit = [&](int node) {
        if (m_isWinning[node] && !isReached[node]) {
            isReached[node] = true;
            open.push_back(node);
        }
    };
    std::ranges::for_each(starts, visit);
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        std::ranges::for_each(links[node], visit);
    }
    return isReached;
}

bool WinningNodes::ruleOut()
{
    const std::vector<bool> before = m_isWinning;
    m_isWinning = flood({0}, m_next);
    m_isWinning = flood(m_lastNodes, m_previous);
    std::vector<bool> remaining = m_isWinning;
    for (const Coin& coin : m_coins) {
        if (m_reach->isSpent())
            return false;
        const std::vector<bool> leadsThere = flood(coin.nodes, m_previous);
        const std::vector<bool> follows = flood(coin.nodes, m_next);
        for (size_t node = 0; node < remaining.size(); ++node)
            remaining[node] = remaining[node] && (leadsThere[node] || follows[node]);
        if (!leadsThere[0])
            m_conflictingGoals.append(coin.cell);
    }
    m_isWinning = remaining;
    return m_isWinning != before;
}

std::optional<std::vector<QList<QPoint>>> WinningNodes::coinsBehind() const
{
    constexpr qsizetype mostForNode = 100;
    std::vector<QList<QPoint>> behind(m_isWinning.size());
    for (const Coin& coin : m_coins) {
        if (m_reach->isSpent())
            return std::nullopt;
        const std::vector<bool> leadsThere = flood(coin.nodes, m_previous);
        for (size_t node = 0; node < behind.size(); ++node) {
            if (m_isWinning[node] && !leadsThere[node] && behind[node].size() < mostForNode)
                behind[node].append(coin.cell);
        }
    }
    return behind;
}

} // namespace tilecade::adventure
