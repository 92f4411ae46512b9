#include "repair/reachability.h"

#include <QSet>

#include <algorithm>
#include <bit>
#include <queue>

namespace tilecade::repairs {

std::optional<Reachability> Reachability::of(JumpGraph& graph, const Budget& budget)
{
    Reachability reach(graph);
    const QList<QPoint> plates = graph.terrain().findAll(CellRole::Plate);
    const auto isPressed = [&](QPoint plate) {
        return reach.touches(plate) && graph.terrain().canStandIn(plate);
    };
    const QList<QPoint> openers =
        graph.terrain().findAll(CellRole::Key) + graph.terrain().findAll(CellRole::Lever);
    const auto opensLocks = [&](QPoint opener) {
        return reach.touches(opener) && graph.openLocksWith(opener);
    };
    do {
        if (graph.hasPartner()) {
            // The one who was stood on stays behind.
            graph.setMeetingPlaces({});
            if (!reach.flood(budget))
                return std::nullopt;
            graph.setMeetingPlaces(reach.m_isTouched);
        }
        if (!reach.flood(budget))
            return std::nullopt;
    } while ((std::ranges::any_of(plates, isPressed) && graph.openGates()) ||
             std::ranges::any_of(openers, opensLocks));
    reach.findMissedGoals();
    if (!reach.m_missedGoals.isEmpty())
        reach.findMissedOpeners(openers);
    if (reach.m_missedGoals.isEmpty()) {
        reach.markGoals();
        if (!reach.spreadGoalsBackwards(budget))
            return std::nullopt;
        reach.findConflict();
    }
    return reach;
}

bool Reachability::flood(const Budget& budget)
{
    m_nodes.clear();
    m_arrivals.clear();
    StateMap<int> indexOf(*m_graph, -1);
    for (const PlayerState start : m_graph->starts()) {
        indexOf[start] = static_cast<int>(m_nodes.size());
        m_nodes.push_back({start});
    }
    StopCheck stop = budget.stopCheck();
    std::vector<GraphMove> moves;
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        const size_t bytes =
            indexOf.bytes() + m_nodes.capacity() * sizeof(Node) + m_arrivals.capacity() * sizeof(Arrival);
        if (stop.shouldStop() || bytes > budget.bytes / 2)
            return false;
        forEachCell(m_graph->reachOf(m_nodes[node].state), [this](QPoint cell) {
            if (m_isTouched.contains(cell))
                m_isTouched[cell] = true;
        });
        m_graph->findMoves(m_nodes[node].state, JumpGraph::Edits::Forbidden, moves);
        for (const GraphMove& move : moves) {
            int& index = indexOf[move.to];
            if (index < 0) {
                index = static_cast<int>(m_nodes.size());
                m_nodes.push_back({move.to, node});
            }
            m_arrivals.push_back({node, m_nodes[index].lastArrival});
            m_nodes[index].lastArrival = static_cast<int>(m_arrivals.size()) - 1;
        }
    }
    return true;
}

void Reachability::findMissedGoals()
{
    const auto isTouched = [this](QPoint cell) { return touches(cell); };
    m_missedGoals = m_graph->terrain().findAll(CellRole::Coin);
    m_missedGoals.removeIf(isTouched);
    if (const QList<QPoint> exits = m_graph->terrain().findAll(CellRole::Exit);
        std::ranges::none_of(exits, isTouched))
        m_missedGoals += exits;
}

void Reachability::findMissedOpeners(const QList<QPoint>& openers)
{
    const Terrain& terrain = m_graph->terrain();
    QSet<Symbol> wanted;
    for (const QPoint lock : openers.isEmpty() ? QList<QPoint>() : terrain.findAll(CellRole::Lock)) {
        if (terrain.isSolid(lock) &&
            std::ranges::any_of(neighbourSteps, [&](QPoint step) { return touches(lock + step); }))
            wanted.insert(terrain.openerOf(lock));
    }
    std::ranges::copy_if(openers, std::back_inserter(m_missedOpeners),
                         [&](QPoint opener) { return wanted.contains(terrain.rows().at(opener)); });
}

void Reachability::markGoals()
{
    const Terrain& terrain = m_graph->terrain();
    const QList<QPoint> coins = terrain.findAll(CellRole::Coin);
    const qsizetype count = std::min<qsizetype>(coins.size(), std::numeric_limits<GoalSet>::digits - 1);
    QHash<QPoint, GoalSet> bits;
    for (qsizetype index = 0; index < count; ++index) {
        m_checkedGoals.append(coins[index * coins.size() / count]);
        bits.insert(m_checkedGoals.last(), GoalSet{1} << index);
    }
    for (const QPoint exit : terrain.findAll(CellRole::Exit)) {
        bits.insert(exit, GoalSet{1} << count);
        if (touches(exit) && m_checkedGoals.size() == count)
            m_checkedGoals.append(exit);
    }
    for (Node& node : m_nodes) {
        forEachCell(m_graph->reachOf(node.state), [&](QPoint cell) {
            if (terrain.at(cell) == CellRole::Coin || terrain.at(cell) == CellRole::Exit)
                node.goalsHere |= bits.value(cell);
        });
    }
}

bool Reachability::spreadGoalsBackwards(const Budget& budget)
{
    std::queue<int> open;
    std::vector<bool> isOpen(m_nodes.size());
    const auto offer = [&](int node, GoalSet goals) {
        if ((goals & ~m_nodes[node].goalsAhead) == 0)
            return;
        m_nodes[node].goalsAhead |= goals;
        if (!isOpen[node])
            open.push(node);
        isOpen[node] = true;
    };
    for (int node = 0; node < std::ssize(m_nodes); ++node)
        offer(node, m_nodes[node].goalsHere);
    StopCheck stop = budget.stopCheck();
    for (; !open.empty() && !stop.shouldStop(); open.pop()) {
        const Node& node = m_nodes[open.front()];
        isOpen[open.front()] = false;
        for (int arrival = node.lastArrival; arrival >= 0; arrival = m_arrivals[arrival].previous)
            offer(m_arrivals[arrival].from, node.goalsAhead);
    }
    return !stop.hasStopped();
}

void Reachability::findConflict()
{
    std::vector<GoalSet> after(m_checkedGoals.size());
    for (const Node& node : m_nodes) {
        for (GoalSet goals = node.goalsHere; goals != 0; goals &= goals - 1)
            after[std::countr_zero(goals)] |= node.goalsAhead;
    }
    const auto leadsTo = [&](int from, int to) {
        return m_graph->terrain().at(m_checkedGoals[from]) != CellRole::Exit && (after[from] >> to & 1) != 0;
    };
    // The nearest pair is the likeliest to need only a small edit.
    int shortest = std::numeric_limits<int>::max();
    for (int second = 0; second < m_checkedGoals.size(); ++second) {
        for (int first = 0; first < second; ++first) {
            const int distance = (m_checkedGoals[first] - m_checkedGoals[second]).manhattanLength();
            if (!leadsTo(first, second) && !leadsTo(second, first) && distance < shortest) {
                shortest = distance;
                m_conflict = Conflict{m_checkedGoals[first], m_checkedGoals[second]};
            }
        }
    }
}

std::vector<PlayerState> Reachability::footholds() const
{
    std::vector<PlayerState> states;
    for (const Node& node : m_nodes) {
        if (node.parent < 0 || m_graph->footingOf(node.state) != JumpGraph::Footing::Air)
            states.push_back(node.state);
    }
    return states;
}

std::vector<PlayerState> Reachability::statesAt(QPoint goal) const
{
    std::vector<PlayerState> states;
    for (const Node& node : m_nodes) {
        if (m_graph->reachOf(node.state).contains(goal))
            states.push_back(node.state);
    }
    return states;
}

QList<QPoint> Reachability::dropTo(QPoint goal, QPoint lostGoal) const
{
    const GoalSet wanted = bitOf(goal);
    const GoalSet lost = bitOf(lostGoal);
    const auto arrival =
        std::ranges::find_if(m_nodes, [&](const Node& node) { return node.goalsHere & wanted; });
    if (arrival == m_nodes.end())
        return {};
    QList<QPoint> cells;
    // Backwards from the goal, to the last foothold from which the other one could be reached.
    for (auto index = static_cast<int>(arrival - m_nodes.begin()); index >= 0;
         index = m_nodes[index].parent) {
        const Node& node = m_nodes[index];
        const PlayerState state = node.state;
        if (m_graph->footingOf(state) != JumpGraph::Footing::Air) {
            if (node.goalsAhead & lost)
                break;
            cells.clear();
        }
        const int lowest = cells.isEmpty() ? state.row : std::max(state.row, cells.first().y() - 1);
        for (QPoint cell(state.leftColumn(), lowest); cell.y() >= state.row; cell += up) {
            if (!cells.contains(cell) && m_graph->terrain().at(cell) == CellRole::Empty)
                cells.prepend(cell);
        }
    }
    return cells;
}

} // namespace tilecade::repairs
