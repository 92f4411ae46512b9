#include "repair/edit_path.h"

#include <algorithm>

namespace tilecade::repairs {

int EditCosts::of(Change change, const Terrain& terrain) const
{
    constexpr int slight = cell / 10;
    int cost = cell + m_kindSurcharges.at(static_cast<size_t>(change.kind));
    if (!m_surcharges.isEmpty())
        cost += m_surcharges.value(change.cell);
    if (change.builds()) {
        if (terrain.at(change.cell) != CellRole::Lava)
            cost += slight;
        return change.kind == EditKind::KickBlock ? cost + 5 * slight : cost;
    }
    // What the author drew is worth more than what they left empty, and the outer wall most of all.
    cost += change.kind == EditKind::Floor ? 5 * slight : 3 * slight;
    if (terrain.at(change.cell) == CellRole::Gate || terrain.at(change.cell) == CellRole::Lock)
        cost += 2 * slight;
    return terrain.isOnBorder(change.cell) ? cost + 2 * cell : cost;
}

void EditCosts::discourage(const QList<Change>& changes)
{
    decltype(m_kindSurcharges) added{};
    for (const Change& change : changes) {
        added.at(static_cast<size_t>(change.kind)) = cell;
        forEachCell(QRect(change.cell, change.cell).adjusted(-1, -1, 1, 1),
                    [this](QPoint near) { m_surcharges[near] += cell / 4; });
        m_surcharges[change.cell] += cell / 2;
    }
    std::ranges::transform(m_kindSurcharges, added, m_kindSurcharges.begin(), std::plus());
}

QList<Change> EditPath::changes() const
{
    QList<Change> all;
    for (const GraphMove& move : moves) {
        for (const Change& change : move.changes) {
            if (std::ranges::find(all, change.cell, &Change::cell) == all.end())
                all.append(change);
        }
    }
    return all;
}

namespace {

/// Dijkstra's search, with a bucket for each cost.
class EditPathSearch {
public:
    EditPathSearch(const JumpGraph& graph, const QList<QPoint>& goals, const EditCosts& costs)
        : m_graph(graph), m_costs(costs), m_isGoal(graph.terrain().rows().size()), m_best(graph, dearest)
    {
        for (const QPoint goal : goals)
            m_isGoal[goal] = true;
    }

    std::optional<EditPath> run(const std::vector<PlayerState>& from, const Budget& budget)
    {
        for (const PlayerState state : from)
            push({.state = state, .takeOffX = state.x}, 0);
        StopCheck stop = budget.stopCheck();
        for (int cost = 0; cost < std::ssize(m_buckets); ++cost) {
            while (m_buckets[cost] >= 0) {
                const int index = m_buckets[cost];
                m_buckets[cost] = m_labels[index].nextInBucket;
                if (m_best[m_labels[index].state] < cost)
                    continue;
                if (stop.shouldStop() ||
                    m_best.bytes() + m_labels.capacity() * sizeof(Label) > budget.bytes / 3)
                    return std::nullopt;
                if (const std::optional<QPoint> goal = goalAt(m_labels[index].state))
                    return EditPath{movesTo(index), *goal, cost};
                expand(index, cost);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int dearest = 100 * EditCosts::cell;

    struct Label {
        PlayerState state;
        int parent = -1;
        /// Which of the parent's moves led here.
        int move = 0;
        int takeOffX = 0;
        int nextInBucket = -1;
    };

    void push(Label label, int cost)
    {
        m_best[label.state] = cost;
        if (cost >= std::ssize(m_buckets))
            m_buckets.resize(cost + 1, -1);
        label.nextInBucket = std::exchange(m_buckets[cost], static_cast<int>(m_labels.size()));
        m_labels.push_back(label);
    }

    std::optional<QPoint> goalAt(PlayerState state) const
    {
        std::optional<QPoint> goal;
        forEachCell(m_graph.reachOf(state), [&](QPoint cell) {
            if (m_isGoal.value(cell))
                goal = cell;
        });
        return goal;
    }

    /// Far less than an edit. It makes two short jumps cheaper than a long and a tiny one, so that a stone
    /// goes in the middle of a lake, and has a player rise beside a new ledge rather than through it.
    int effortOf(const Label& from, PlayerState to) const
    {
        constexpr int longestJump = 18;
        constexpr int risingSteps = 6;
        constexpr int kick = 4;
        if (m_graph.footingOf(from.state) != JumpGraph::Footing::Air)
            return m_graph.footingOf(to) == JumpGraph::Footing::Air ? 1 : 0;
        if (m_graph.footingOf(to) == JumpGraph::Footing::Air)
            return to.x != from.state.x && m_graph.ageOf(to) < risingSteps ? 1 : 0;
        const int length = std::min(std::abs(to.x - from.takeOffX), longestJump);
        return length * length / 2 + (m_graph.footingOf(to) == JumpGraph::Footing::Wall ? kick : 0);
    }

    /// A wall that is built there would have been in the way of the last few moves.
    bool wasIn(QPoint cell, int index) const
    {
        constexpr int remembered = 24;
        for (int count = 0; count < remembered && index >= 0; ++count, index = m_labels[index].parent) {
            if (m_graph.boxOf(m_labels[index].state).contains(cell))
                return true;
        }
        return false;
    }

    void expand(int index, int cost)
    {
        const Label from = m_labels[index];
        m_graph.findMoves(from.state, JumpGraph::Edits::Allowed, m_moves);
        for (int number = 0; number < std::ssize(m_moves); ++number) {
            const GraphMove& move = m_moves[number];
            const int best = m_best[move.to];
            if (cost + move.changes.size() * EditCosts::cell >= best)
                continue;
            int total = cost + effortOf(from, move.to);
            for (const Change& change : move.changes)
                total += m_costs.of(change, m_graph.terrain());
            if (total >= best || (!move.changes.isEmpty() && move.changes.back().builds() &&
                                  wasIn(move.changes.back().cell, index)))
                continue;
            const bool isInAir = m_graph.footingOf(move.to) == JumpGraph::Footing::Air;
            push({move.to, index, number, isInAir ? from.takeOffX : move.to.x}, total);
        }
    }

    std::vector<GraphMove> movesTo(int index)
    {
        std::vector<GraphMove> moves;
        for (; m_labels[index].parent >= 0; index = m_labels[index].parent) {
            m_graph.findMoves(m_labels[m_labels[index].parent].state, JumpGraph::Edits::Allowed, m_moves);
            moves.push_back(m_moves[m_labels[index].move]);
        }
        moves.push_back({m_labels[index].state, {}});
        std::ranges::reverse(moves);
        return moves;
    }

    const JumpGraph& m_graph;
    const EditCosts& m_costs;
    CellMap<bool> m_isGoal;
    StateMap<int> m_best;
    std::vector<Label> m_labels;
    /// For each cost, the head of a list of labels.
    std::vector<int> m_buckets;
    std::vector<GraphMove> m_moves;
};

} // namespace

std::optional<EditPath> findEditPath(const JumpGraph& graph, const std::vector<PlayerState>& from,
                                     const QList<QPoint>& goals, const EditCosts& costs, const Budget& budget)
{
    return EditPathSearch(graph, goals, costs).run(from, budget);
}

} // namespace tilecade::repairs
