#include "repair/candidates.h"

#include "repair/reachability.h"

#include <algorithm>

namespace tilecade::repairs {
namespace {

std::optional<EditPath> findWayBack(const JumpGraph& graph, const Reachability& reach,
                                    Reachability::Conflict conflict, const EditCosts& costs,
                                    const Budget& budget)
{
    std::optional<EditPath> there =
        findEditPath(graph, reach.statesAt(conflict.first), {conflict.second}, costs, budget);
    if (graph.terrain().at(conflict.second) == CellRole::Exit)
        return there;
    std::optional<EditPath> back =
        findEditPath(graph, reach.statesAt(conflict.second), {conflict.first}, costs, budget);
    return there && (!back || there->cost <= back->cost) ? there : back;
}

/// The player takes the coin straight from what is built in this cell.
bool isUnderGoal(QPoint cell, const EditPath& path, const Terrain& terrain)
{
    constexpr int farthestAside = 4;
    return terrain.at(path.goal) == CellRole::Coin && !terrain.canStandIn(path.goal) &&
           path.goal.y() < cell.y() && std::abs(path.goal.x() - cell.x()) <= farthestAside;
}

} // namespace

std::optional<Plan> CandidateGenerator::propose(Margin margin, const Budget& budget)
{
    constexpr int mostPaths = 16;
    EditCosts& lastingCosts = m_costs.at(static_cast<size_t>(margin));
    EditCosts costs = lastingCosts;
    Plan plan;
    for (const QPoint cell : m_level->gapsUnderStarts())
        plan.append(m_level->editFor({cell}, Purpose::FloorUnderStart));
    QList<Change> allChanges;
    for (int paths = 0; paths < mostPaths && plan.size() <= Blockers::mostCells; ++paths) {
        JumpGraph graph = m_level->graphWith(plan, margin);
        const std::optional<Reachability> reach = Reachability::of(graph, budget);
        if (!reach)
            break;
        const std::optional<Reachability::Conflict> conflict = reach->conflict();
        if (reach->missedGoals().isEmpty() && !conflict) {
            lastingCosts.discourage(allChanges);
            return plan;
        }
        // The author meant a lock to be opened, not to be broken.
        const QList<QPoint>& goals =
            reach->missedOpeners().isEmpty() ? reach->missedGoals() : reach->missedOpeners();
        const std::optional<EditPath> path =
            conflict ? findWayBack(graph, *reach, *conflict, costs, budget)
                     : findEditPath(graph, reach->footholds(), goals, costs, budget);
        if (!path)
            break;
        const QList<Change> changes = path->changes();
        for (const Change& change : changes) {
            Purpose purpose = purposeOf(change, changes, graph.terrain());
            const bool isInAir = change.builds() && graph.terrain().at(change.cell) != CellRole::Lava;
            if (isInAir && conflict)
                purpose = Purpose::WayBack;
            else if (purpose == Purpose::Step && isUnderGoal(change.cell, *path, graph.terrain()))
                purpose = Purpose::LedgeUnderGoal;
            plan.removeIf([&](const PlannedEdit& earlier) { return earlier.edit.cell == change.cell; });
            if (const PlannedEdit planned = m_level->editFor(change, purpose);
                planned.edit.symbol != m_level->terrain().rows().at(change.cell))
                plan.append(planned);
            costs.forbid(change.cell);
        }
        allChanges += changes;
    }
    lastingCosts.discourage(allChanges);
    return std::nullopt;
}

} // namespace tilecade::repairs
