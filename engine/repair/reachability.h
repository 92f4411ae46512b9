#pragma once

#include "repair/jump_graph.h"

namespace tilecade::repairs {

/// Where the jump graph gets without edits, and which goals that leaves out.
class Reachability {
public:
    /// Two goals of which neither can be taken after the other. An exit is always the second.
    struct Conflict {
        QPoint first;
        QPoint second;
    };

    /// It opens the graph's gates and locks as their plates, keys and levers are reached. Nothing if the
    /// budget runs out.
    static std::optional<Reachability> of(JumpGraph& graph, const Budget& budget);

    bool touches(QPoint cell) const { return m_isTouched.value(cell); }
    /// The coins that are not reached, and the exits if none is.
    const QList<QPoint>& missedGoals() const { return m_missedGoals; }
    /// If a goal is missed: the keys and levers of the locks that the players get to and cannot open.
    const QList<QPoint>& missedOpeners() const { return m_missedOpeners; }
    /// Only looked for if no goal is missed.
    const std::optional<Conflict>& conflict() const { return m_conflict; }

    /// Every state on a floor or a wall.
    std::vector<PlayerState> footholds() const;
    std::vector<PlayerState> statesAt(QPoint goal) const;
    /// On the way to one goal of the conflict: the cells of the drop that puts the other out of reach.
    QList<QPoint> dropTo(QPoint goal, QPoint lostGoal) const;

private:
    /// One bit for each of the goals that are checked for conflicts.
    using GoalSet = quint64;

    struct Node {
        PlayerState state;
        /// The node from which it was first reached.
        int parent = -1;
        /// The head of its list in m_arrivals.
        int lastArrival = -1;
        GoalSet goalsHere = 0;
        GoalSet goalsAhead = 0;
    };
    struct Arrival {
        int from = 0;
        int previous = -1;
    };

    explicit Reachability(const JumpGraph& graph)
        : m_graph(&graph), m_isTouched(graph.terrain().rows().size())
    {}

    bool flood(const Budget& budget);
    void findMissedGoals();
    void findMissedOpeners(const QList<QPoint>& openers);
    void markGoals();
    bool spreadGoalsBackwards(const Budget& budget);
    void findConflict();
    /// None for a goal that is not checked.
    GoalSet bitOf(QPoint goal) const
    {
        const qsizetype index = m_checkedGoals.indexOf(goal);
        return index < 0 ? 0 : GoalSet{1} << index;
    }

    const JumpGraph* m_graph;
    std::vector<Node> m_nodes;
    std::vector<Arrival> m_arrivals;
    CellMap<bool> m_isTouched;
    QList<QPoint> m_missedGoals;
    QList<QPoint> m_missedOpeners;
    /// Coins, and last an exit that stands for all.
    QList<QPoint> m_checkedGoals;
    std::optional<Conflict> m_conflict;
};

} // namespace tilecade::repairs
