#include "repair/blockers.h"

#include "repair/obstacle.h"
#include "repair/sealing_walls.h"
#include "repair/verification.h"

#include <algorithm>
#include <set>

namespace tilecade {
namespace repairs {
namespace {

/// A coin over a lake is lost because the lake is too wide, which a goal beyond it shows better.
QList<QPoint> preferringDryGround(const QList<QPoint>& goals, const Terrain& terrain)
{
    const QSize size = terrain.rows().size();
    CellMap<bool> isOverLava(size);
    for (int y = size.height() - 1; y >= 0; --y) {
        for (QPoint cell(0, y); cell.x() < size.width(); ++cell.rx()) {
            isOverLava[cell] = !terrain.isFloor(cell) &&
                               (terrain.at(cell + down) == CellRole::Lava || isOverLava.value(cell + down));
        }
    }
    QList<QPoint> dry = goals;
    dry.removeIf([&](QPoint goal) { return isOverLava.value(goal); });
    return dry.isEmpty() ? goals : dry;
}

class BlockerSearch {
    Q_DECLARE_TR_FUNCTIONS(Blockers)

public:
    BlockerSearch(const ResolvedLevel& level, const LevelUnderRepair& subject, const Solution& failure,
                  const Budget& budget)
        : m_level(level), m_subject(subject), m_failure(failure), m_budget(budget)
    {}

    std::optional<Blockers> run()
    {
        const auto bound = analysisHooksOf(m_level.kind()).bound;
        if (bound && m_failure.verdict == Verdict::Unwinnable)
            m_bound = bound(m_level.schema(), m_budget.share(0.5));
        if (m_bound && m_bound->lostGoals.isEmpty())
            m_bound.reset();
        if (std::optional<Blockers> blockers = atStart())
            return blockers;
        if (std::optional<Blockers> blockers = inTerrain(Margin::None))
            return blockers;
        if (std::optional<Blockers> blockers = amongHazards())
            return blockers;
        if (std::optional<Blockers> blockers = inTerrain(Margin::Small))
            return blockers;
        return m_failure.verdict == Verdict::Unwinnable ? inTerrain(Margin::Solo) : std::nullopt;
    }

private:
    /// Some player falls from the start, with nothing in reach to land on.
    std::optional<Blockers> atStart() const
    {
        const QList<QPoint> gaps = m_subject.gapsUnderStarts();
        const Terrain& terrain = m_subject.terrain();
        if (gaps.isEmpty())
            return std::nullopt;
        const JumpGraph graph = m_subject.graphWith({}, Margin::None);
        for (const PlayerState start : graph.starts()) {
            const QPoint gap(start.leftColumn(), start.row + 1);
            if (gaps.contains(gap) && !canLandFrom(start, graph)) {
                return Blockers{
                    {gap},
                    tr("A player starts above nothing safe, and falls to their death."),
                    (m_failure.unreached + terrain.findAll(CellRole::Coin) + terrain.findAll(CellRole::Exit))
                        .value(0)};
            }
        }
        return std::nullopt;
    }

    bool canLandFrom(PlayerState start, const JumpGraph& graph) const
    {
        StopCheck stop = m_budget.stopCheck();
        std::set<std::tuple<int, int, int>> known;
        std::vector<GraphMove> moves;
        for (std::vector<PlayerState> open{start}; !open.empty();) {
            const PlayerState state = open.back();
            open.pop_back();
            if (graph.footingOf(state) != JumpGraph::Footing::Air || stop.shouldStop())
                return true;
            graph.findMoves(state, JumpGraph::Edits::Forbidden, moves);
            for (const GraphMove& move : moves) {
                if (known.emplace(move.to.x, move.to.row, move.to.phase).second)
                    open.push_back(move.to);
            }
        }
        return false;
    }

    std::optional<Blockers> inTerrain(Margin margin) const
    {
        JumpGraph graph = m_subject.graphWith({}, margin);
        const std::optional<Reachability> reach = Reachability::of(graph, m_budget);
        if (!reach)
            return std::nullopt;
        if (const std::optional<Reachability::Conflict> conflict = reach->conflict(); conflict && !m_bound)
            return describeDrops(*reach, *conflict);
        QList<QPoint> goals = m_bound ? m_bound->lostGoals : m_failure.unreached;
        if (goals.isEmpty() && !m_bound)
            goals = reach->missedGoals();
        goals.removeIf([&](QPoint goal) { return reach->touches(goal); });
        if (goals.isEmpty())
            return reach->conflict() ? describeDrops(*reach, *reach->conflict()) : std::nullopt;
        goals = preferringDryGround(reach->missedOpeners().isEmpty() ? goals : reach->missedOpeners(),
                                    graph.terrain());
        // The graph leaves a margin, so it may stop at a jump that is only hard. The bound does not.
        std::vector<PlayerState> from = reach->footholds();
        if (m_bound) {
            forEachCell(m_level.schema().rows.bounds(), [&](QPoint cell) {
                if (m_bound->stood.value(cell) && !reach->touches(cell) && graph.terrain().canStandIn(cell))
                    from.push_back(graph.standingIn(cell));
            });
        }
        std::optional<EditPath> path = findDirectPath(graph, from, goals);
        if (path && path->changes().isEmpty())
            path = findDirectPath(graph, reach->footholds(), goals);
        return path ? describeObstacle(m_subject, graph, *reach, *path) : std::nullopt;
    }

    /// A hole in the roof may be the cheapest way round a lake, but the lake is the cause.
    std::optional<EditPath> findDirectPath(const JumpGraph& graph, const std::vector<PlayerState>& from,
                                           const QList<QPoint>& goals) const
    {
        const std::optional<EditPath> cheapest = findEditPath(graph, from, goals, {}, m_budget);
        if (!cheapest || cheapest->changes().isEmpty())
            return cheapest;
        const Change first = cheapest->changes().first();
        const bool isDetour = (first.kind == EditKind::Roof && cheapest->goal.y() > first.cell.y()) ||
                              (first.kind == EditKind::Floor && cheapest->goal.y() < first.cell.y());
        if (!isDetour)
            return cheapest;
        EditCosts costs;
        costs.forbid(first.kind);
        const std::optional<EditPath> direct = findEditPath(graph, from, goals, costs, m_budget);
        return direct ? direct : cheapest;
    }

    std::optional<Blockers> describeDrops(const Reachability& reach, Reachability::Conflict conflict) const
    {
        constexpr int half = Blockers::mostCells / 2;
        Blockers blockers{reach.dropTo(conflict.first, conflict.second).mid(0, half),
                          tr("There is no way back to the exit from this drop, and it leads to a coin."),
                          conflict.second};
        if (m_subject.terrain().at(conflict.second) != CellRole::Exit) {
            for (const QPoint cell : reach.dropTo(conflict.second, conflict.first).mid(0, half)) {
                if (!blockers.cells.contains(cell))
                    blockers.cells.append(cell);
            }
            blockers.sentence =
                tr("Each of these drops leads to a coin, and there is no way back from either.");
        }
        return blockers.cells.isEmpty() ? std::nullopt : std::optional(blockers);
    }

    /// The fewest fireballs, monsters and cannons without which the level is won.
    std::optional<Blockers> amongHazards() const
    {
        const Terrain& terrain = m_subject.terrain();
        const Plan all = removalOf(m_subject.hazardsNear(m_failure.unreached), terrain);
        const std::optional<VerifiedPlan> verified =
            all.isEmpty() ? std::nullopt : verify(m_subject, all, usualEffort, m_budget);
        if (!verified)
            return std::nullopt;
        const Plan needed = minimised(m_subject, *verified, m_budget).plan;
        Blockers blockers;
        for (const PlannedEdit& planned : needed)
            blockers.cells.append(planned.edit.cell);
        const auto monsters = std::ranges::count(needed, Purpose::NoMonster, &PlannedEdit::purpose);
        const bool isOne = needed.size() == 1;
        if (std::ranges::count(needed, Purpose::NoCannon, &PlannedEdit::purpose) > 0)
            blockers.sentence =
                isOne ? tr("This cannon leaves no way past.") : tr("These dangers leave no way past.");
        else if (monsters == 0)
            blockers.sentence =
                isOne ? tr("This fireball leaves no way past.") : tr("These fireballs leave no way past.");
        else if (monsters == needed.size())
            blockers.sentence =
                isOne ? tr("This monster leaves no way past.") : tr("These monsters leave no way past.");
        else
            blockers.sentence = tr("These fireballs and monsters leave no way past.");
        QList<QPoint> goals = m_failure.unreached;
        if (goals.isEmpty())
            goals = terrain.findAll(CellRole::Coin) + terrain.findAll(CellRole::Exit);
        blockers.goal = std::ranges::min(
            goals, {}, [&](QPoint goal) { return (goal - blockers.cells.first()).manhattanLength(); });
        return blockers;
    }

    const ResolvedLevel& m_level;
    const LevelUnderRepair& m_subject;
    const Solution& m_failure;
    const Budget& m_budget;
    /// Only one that rules out some goal.
    std::optional<ReachBound> m_bound;
};

} // namespace
} // namespace repairs

std::optional<Blockers> findBlockers(const ResolvedLevel& level, const Solution& failure,
                                     const Budget& budget)
{
    if (level.error())
        return std::nullopt;
    const std::optional<repairs::LevelUnderRepair> subject = repairs::LevelUnderRepair::of(level);
    std::optional<Blockers> blockers = subject
                                           ? repairs::BlockerSearch(level, *subject, failure, budget).run()
                                           : repairs::findSealingWalls(level, failure.unreached, budget);
    if (!blockers)
        return std::nullopt;
    blockers->cells = blockers->cells.mid(0, Blockers::mostCells);
    if (failure.verdict != Verdict::Unwinnable)
        blockers->sentence =
            QCoreApplication::translate("Blockers", "Likely cause: %1").arg(blockers->sentence);
    return blockers;
}

} // namespace tilecade
