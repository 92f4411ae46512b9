#pragma once

#include "repair/jump_graph.h"

#include <QHash>

namespace tilecade::repairs {

/// What each edit costs. All cost about the same, so that the fewest win, and among them the most natural.
class EditCosts {
public:
    static constexpr int cell = 1000;

    int of(Change change, const Terrain& terrain) const;
    /// Makes such work, and any in that cell, dearer. The next path then differs.
    void discourage(const QList<Change>& changes);
    void forbid(QPoint where) { m_surcharges[where] += 20 * cell; }
    void forbid(EditKind kind) { m_kindSurcharges.at(static_cast<size_t>(kind)) += 20 * cell; }

private:
    QHash<QPoint, int> m_surcharges;
    std::array<int, static_cast<size_t>(EditKind::Floor) + 1> m_kindSurcharges{};
};

/// A way through the jump graph, with the edits that it needs.
struct EditPath {
    std::vector<GraphMove> moves;
    QPoint goal;
    int cost = 0;

    /// In the order in which a player meets them.
    QList<Change> changes() const;
};

/// The cheapest from any of the states to any of the goals. Nothing if the budget runs out.
std::optional<EditPath> findEditPath(const JumpGraph& graph, const std::vector<PlayerState>& from,
                                     const QList<QPoint>& goals, const EditCosts& costs,
                                     const Budget& budget);

} // namespace tilecade::repairs
