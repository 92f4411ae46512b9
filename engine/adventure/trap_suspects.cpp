#include "adventure/trap_suspects.h"

#include "adventure/symbols.h"
#include "adventure/winning_nodes.h"
#include "platformer/actor_field.h"

#include <map>

namespace tilecade::adventure {
namespace {

struct ReadingOrder {
    bool operator()(QPoint a, QPoint b) const { return isReadBefore(a, b); }
};

/// What the bound says of a player who stands in a cell, whatever their boots.
struct Suspicion {
    bool isTrap = true;
    /// Otherwise: the coins that cannot be reached from there.
    QList<QPoint> coinsBehind = {};
};

using Suspicions = std::map<QPoint, Suspicion, ReadingOrder>;

Suspicions suspicionsOf(PartyReach& reach, const WinningNodes& winning,
                        const std::vector<QList<QPoint>>& behind)
{
    const FloorGraph& graph = reach.heroGraph();
    std::map<int, Suspicion> byFloor;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if (graph.node(node).kind != FloorGraph::Node::Kind::Floor)
            continue;
        Suspicion& suspicion = byFloor[graph.node(node).floor];
        if (!winning.has(node))
            continue;
        if (std::exchange(suspicion.isTrap, false))
            suspicion.coinsBehind = behind[node];
        suspicion.coinsBehind.removeIf([&](QPoint coin) { return !behind[node].contains(coin); });
    }
    Suspicions byCell;
    for (const auto& entry : byFloor) {
        if (reach.isSpent())
            break;
        const QRect cells = graph.floors().cellsOf(entry.first);
        const auto file = [&](int first, int last) {
            for (int column = first; column <= last; ++column)
                byCell.try_emplace({column, cells.top()}, entry.second);
        };
        reach.terrain().floors.forEachRun(cells.top() + 1, cells.left(), cells.right(), file);
    }
    return byCell;
}

} // namespace

std::optional<TrapSuspects> suspectTraps(PartyReach& reach)
{
    const std::optional<WinningNodes> winning = WinningNodes::of(reach);
    const auto behind = winning ? winning->coinsBehind() : std::nullopt;
    if (!winning || !behind)
        return std::nullopt;
    // A monster that is gone may have been needed to bounce off, a lever may be the wrong way round, and a
    // lift is not among the floors.
    const auto isThere = [&](Symbol symbol) { return reach.terrain().rows.find(symbol).has_value(); };
    TrapSuspects suspects{{}, {}, std::ranges::none_of(std::array{monster, flyer, lever, lift}, isThere)};
    for (const auto& [cell, suspicion] : suspicionsOf(reach, *winning, *behind))
        suspects.add(cell, suspicion.isTrap, suspicion.coinsBehind);
    return reach.isSpent() ? std::nullopt : std::optional(suspects);
}

} // namespace tilecade::adventure
