#include "platformer/reach_graph.h"

namespace tilecade {
namespace {

/// Floods from each node. Most nodes lead to one another, so a flood ends as soon as it joins a known region.
class ReachGraphBuilder {
public:
    ReachGraphBuilder(const Lattice& lattice, const LatticeFlood& whole, const QList<QPoint>& coins,
                      const std::vector<Floor>& floors, const Budget& budget)
        : m_whole(&whole), m_coins(&coins), m_floors(&floors), m_stop(budget.stopCheck()), m_flood(lattice),
          m_mostRegions(budget.bytes / LatticeFlood::bytesFor(lattice.size()) - floodsInUse),
          m_reached(coins.size() + floors.size())
    {}

    /// The whole one, and the one at work.
    static constexpr size_t floodsInUse = 2;

    std::optional<std::vector<QBitArray>> run()
    {
        // Those near the start first, so that each of the others has a known neighbour.
        m_flood.addStart();
        std::vector<int> order;
        QBitArray isOrdered(nodes());
        const auto allOrdered = [&] {
            for (int node = 0; node < nodes(); ++node) {
                if (!isOrdered.testBit(node) && reaches(m_flood, node)) {
                    isOrdered.setBit(node);
                    order.push_back(node);
                }
            }
            return std::ssize(order) == nodes();
        };
        m_flood.spread(m_stop, allOrdered);
        if (!allOrdered())
            return std::nullopt;
        for (const int node : order) {
            m_reached[node] = reachedFrom(node);
            if (m_stop.shouldStop())
                return std::nullopt;
        }
        return std::move(m_reached);
    }

private:
    /// The finished flood from a node, and the nodes that lead back to it.
    struct Region {
        LatticeFlood flood;
        QBitArray reached;
        std::vector<int> members;
    };

    int nodes() const { return static_cast<int>(m_reached.size()); }

    bool reaches(const LatticeFlood& flood, int node) const
    {
        return node < m_coins->size() ? flood.touchesCoin(m_coins->at(node))
                                      : flood.standsOn(m_floors->at(node - m_coins->size()));
    }

    bool reachesAny(const std::vector<int>& members) const
    {
        return std::ranges::any_of(members, [this](int node) { return reaches(m_flood, node); });
    }

    QBitArray reachedNodes() const
    {
        QBitArray reached(nodes());
        for (int node = 0; node < nodes(); ++node)
            reached.setBit(node, reaches(m_flood, node));
        return reached;
    }

    bool spreadFrom(int node, const LatticeFlood::Goal& goal)
    {
        if (node < m_coins->size())
            return m_flood.spreadFromCoin(m_coins->at(node), *m_whole, m_stop, goal);
        m_flood.addFloor(m_floors->at(node - m_coins->size()));
        return m_flood.spread(m_stop, goal);
    }

    QBitArray reachedFrom(int node)
    {
        bool reachesAll = false;
        Region* joined = nullptr;
        m_flood.clear();
        spreadFrom(node, [&] {
            reachesAll = m_leadingEverywhere.empty() ? reachedNodes().count(false) == 0
                                                     : reachesAny(m_leadingEverywhere);
            for (Region& region : m_regions) {
                if (region.reached.testBit(node) && reachesAny(region.members))
                    joined = &region;
            }
            return reachesAll || joined;
        });
        if (joined && !reachesAll) {
            // The region may lack some of this node's states, such as a fast fall through a coin.
            m_flood = joined->flood;
            spreadFrom(node, {});
        }
        QBitArray reached = reachesAll ? QBitArray(nodes(), true) : reachedNodes();
        if (reached.count(false) == 0)
            m_leadingEverywhere.push_back(node);
        else if (joined && reached == joined->reached)
            joined->members.push_back(node);
        else if (m_regions.size() < m_mostRegions && reached.count(true) > 1)
            m_regions.push_back({m_flood, reached, {node}});
        return reached;
    }

    const LatticeFlood* m_whole;
    const QList<QPoint>* m_coins;
    const std::vector<Floor>* m_floors;
    StopCheck m_stop;
    LatticeFlood m_flood;
    size_t m_mostRegions;
    std::vector<QBitArray> m_reached;
    std::vector<int> m_leadingEverywhere;
    std::vector<Region> m_regions;
};

} // namespace

std::optional<ReachGraph> ReachGraph::of(const Lattice& lattice, const LatticeFlood& whole,
                                         const QList<QPoint>& coins, const std::vector<Floor>& floors,
                                         const Budget& budget)
{
    constexpr size_t mostNodes = 4000;
    if (coins.size() + floors.size() > mostNodes ||
        ReachGraphBuilder::floodsInUse * LatticeFlood::bytesFor(lattice.size()) > budget.bytes)
        return std::nullopt;
    std::optional<std::vector<QBitArray>> reached =
        ReachGraphBuilder(lattice, whole, coins, floors, budget).run();
    return reached ? std::optional(ReachGraph(std::move(*reached))) : std::nullopt;
}

int ReachGraph::countReached(int from, int nodes) const
{
    int count = 0;
    for (int node = 0; node < nodes; ++node)
        count += leadsTo(from, node) ? 1 : 0;
    return count;
}

} // namespace tilecade
