#pragma once

#include "core/budget.h"
#include "platformer/lattice_flood.h"

#include <QBitArray>

namespace tilecade {

/// Which of a level's coins and floors a player may still get to from each of them. Like the flood that it is
/// made from, it errs only towards "reachable".
///
/// Its *nodes* are the coins and then the floors.
class ReachGraph {
public:
    /// `whole` is the finished flood from the start, and has reached all the nodes. None if the budget runs
    /// out.
    static std::optional<ReachGraph> of(const Lattice& lattice, const LatticeFlood& whole,
                                        const QList<QPoint>& coins, const std::vector<Floor>& floors,
                                        const Budget& budget);

    bool leadsTo(int from, int to) const { return m_reached[from].testBit(to); }
    /// No run comes to both.
    bool excludeEachOther(int a, int b) const { return a != b && !leadsTo(a, b) && !leadsTo(b, a); }
    /// Of the first `nodes`.
    int countReached(int from, int nodes) const;

private:
    explicit ReachGraph(std::vector<QBitArray> reached) : m_reached(std::move(reached)) {}

    std::vector<QBitArray> m_reached;
};

} // namespace tilecade
