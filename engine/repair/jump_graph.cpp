#include "repair/jump_graph.h"

#include <algorithm>
#include <cmath>

namespace tilecade::repairs {

JumpGraph::JumpGraph(Terrain terrain, const Mobility& mobility, Margin margin)
    : m_terrain(std::move(terrain)), m_mobility(&mobility),
      m_hasPartner(mobility.hasPartner() && margin < Margin::Solo)
{
    constexpr std::array<double, marginCount> shareOfSpeed{1.0, 0.85, 0.95, 0.7};
    for (const MoveSet& moveSet : mobility.moveSets) {
        if (moveSet.givenBy == emptySymbol || margin != Margin::Wide)
            addMoveSet(moveSet, shareOfSpeed.at(static_cast<size_t>(margin)));
    }
}

void JumpGraph::addMoveSet(const MoveSet& moveSet, double shareOfSpeed)
{
    const double ticksPerStep = 0.5 / (moveSet.cellsPerTick * shareOfSpeed);
    const auto index = static_cast<int>(m_moveSets.size());
    const int standingHeight = m_mobility->canCrawl ? 1 : 2;
    MoveSetPhases phases{.givenBy = moveSet.givenBy,
                         .stand = addPhase({index, Footing::Floor, standingHeight, standingHeight}),
                         .cling = addPhase({index, Footing::Wall}),
                         .fall = addFlight(moveSet.fall, 0, ticksPerStep),
                         .bump = addFlight(moveSet.fall, 2 - m_mobility->bodyHeight, ticksPerStep)};
    for (const MoveSet::Jump& jump : moveSet.jumps) {
        if (!jump.needsPartner)
            phases.jumps.push_back(addFlight(jump.flight, 0, ticksPerStep));
        else if (m_hasPartner)
            phases.partnerJump = addFlight(jump.flight, 0, ticksPerStep);
    }
    for (const Trajectory& flight : moveSet.throws)
        phases.throws.push_back(addFlight(flight, 0, ticksPerStep));
    m_moveSets.push_back(std::move(phases));
}

int JumpGraph::addPhase(const Phase& phase)
{
    m_phases.push_back(phase);
    return phaseCount() - 1;
}

int JumpGraph::addFlight(const Trajectory& flight, double lift, double ticksPerStep)
{
    constexpr double flush = 1e-6;
    const auto feetAt = [&](int step) {
        const auto tick = std::min<size_t>(std::lround(step * ticksPerStep), flight.size() - 1);
        return lift + (step == 0 ? 0 : flight[tick]);
    };
    const auto rowAt = [&](int step) { return static_cast<int>(std::floor(feetAt(step) + flush)); };
    const int first = phaseCount();
    const auto steps = static_cast<int>(static_cast<double>(flight.size() - 1) / ticksPerStep);
    for (int step = 0; step < steps; ++step) {
        const double head = feetAt(step) + m_mobility->bodyHeight;
        addPhase({.moveSet = static_cast<int>(m_moveSets.size()),
                  .height = static_cast<int>(std::ceil(head - flush)) - rowAt(step),
                  .reach = static_cast<int>(std::ceil(head - depthOfCoin)) - rowAt(step),
                  .drop = rowAt(step) - rowAt(step + 1),
                  .next = phaseCount() + 1,
                  .age = step});
    }
    // The last phase goes on for ever.
    m_phases.back().next = phaseCount() - 1;
    m_phases.back().drop = std::max(1, m_phases.back().drop);
    return first;
}

bool JumpGraph::openGates()
{
    return m_hasPartner && m_terrain.openGates();
}

std::vector<PlayerState> JumpGraph::starts() const
{
    std::vector<PlayerState> states;
    for (const QPoint cell : m_mobility->starts) {
        PlayerState& state = states.emplace_back(standingIn(cell));
        if (!m_terrain.isFloor(cell + down))
            state.phase = m_moveSets.front().fall;
    }
    return states;
}

/// Lists the moves from one state. It keeps the changes that the move in hand needs so far.
class JumpGraph::MoveFinder {
public:
    MoveFinder(const JumpGraph& graph, PlayerState from, Edits edits, std::vector<GraphMove>& moves)
        : m_graph(graph), m_terrain(graph.m_terrain), m_from(from), m_phase(graph.m_phases[from.phase]),
          m_moveSet(graph.m_moveSets[m_phase.moveSet]), m_mayEdit(edits == Edits::Allowed), m_moves(moves)
    {}

    void run()
    {
        takePickUp();
        if (m_from.isInOneColumn())
            usePieceIn({m_from.leftColumn(), m_from.row});
        if (m_phase.footing == Footing::Air) {
            grabWall();
            for (const int way : {0, -1, 1})
                fly(way);
            return;
        }
        for (const int jump : m_moveSet.jumps)
            leaveFloor(m_from, jump);
        if (m_phase.footing == Footing::Floor) {
            if (m_moveSet.partnerJump && m_graph.isMeetingPlace({m_from.leftColumn(), m_from.row}))
                leaveFloor(m_from, *m_moveSet.partnerJump);
            walk(-1);
            walk(1);
            if ((m_mayEdit && m_from.isInOneColumn()) ||
                !hasAny(m_from, m_from.row + 1, &Terrain::isFixedFloor))
                leaveFloor(m_from, m_moveSet.fall);
        }
    }

private:
    void add(PlayerState to) { m_moves.push_back({to, m_changes}); }

    void addWith(PlayerState to, Change built)
    {
        if (!m_mayEdit || !m_terrain.canBuildIn(built.cell))
            return;
        add(to);
        m_moves.back().changes.append(built);
    }

    /// False if the cell is in the way and cannot be cleared.
    bool enter(QPoint cell, EditKind kind)
    {
        if (m_terrain.isFree(cell))
            return true;
        if (!m_mayEdit || !m_terrain.contains(cell))
            return false;
        m_changes.append({cell, kind});
        return true;
    }

    bool enterRow(PlayerState at, int row, EditKind kind)
    {
        return enter({at.leftColumn(), row}, kind) &&
               (at.isInOneColumn() || enter({at.rightColumn(), row}, kind));
    }

    /// A step of half a cell enters a new column only from the middle of one.
    bool stepAside(int way)
    {
        if (way == 0 || !m_from.isInOneColumn())
            return true;
        for (int rise = 0; rise < m_phase.height; ++rise) {
            if (!enter({m_from.leftColumn() + way, m_from.row - rise}, EditKind::Doorway))
                return false;
        }
        return true;
    }

    bool hasAny(PlayerState at, int row, bool (Terrain::*test)(QPoint) const) const
    {
        return (m_terrain.*test)({at.leftColumn(), row}) || (m_terrain.*test)({at.rightColumn(), row});
    }

    bool burnsLeftFoot(PlayerState at) const
    {
        return m_graph.m_mobility->leftFootDecides &&
               m_terrain.at({at.leftColumn(), at.row + 1}) == CellRole::Lava;
    }

    /// Adds the ways to stand here. True if that needs no edit.
    bool stand(PlayerState at, EditKind kind)
    {
        at.phase = m_moveSet.stand;
        if (hasAny(at, at.row + 1, &Terrain::isFloor) && !burnsLeftFoot(at)) {
            add(at);
            return true;
        }
        addWith(at, {{at.leftColumn(), at.row + 1}, kind});
        if (!at.isInOneColumn() && !burnsLeftFoot(at))
            addWith(at, {{at.rightColumn(), at.row + 1}, kind});
        return false;
    }

    void leaveFloor(PlayerState at, int phase)
    {
        const qsizetype before = m_changes.size();
        if (m_phase.height > 1 || enterRow(at, at.row - 1, EditKind::Roof))
            add({at.x, at.row, phase});
        m_changes.resize(before);
    }

    void walk(int way)
    {
        const PlayerState to{m_from.x + way, m_from.row};
        if (stepAside(way) && !stand(to, EditKind::Extension))
            leaveFloor(to, m_moveSet.fall);
        m_changes.clear();
    }

    void fly(int way)
    {
        if (stepAside(way)) {
            // It rises or falls while it is in both columns.
            const PlayerState wide{m_from.isInOneColumn() ? m_from.x + way : m_from.x, m_from.row};
            const PlayerState to{m_from.x + way, m_from.row + m_phase.drop, m_phase.next};
            if (rise(wide, to) && fall(wide, to))
                add(to);
        }
        m_changes.clear();
    }

    bool rise(PlayerState wide, PlayerState to)
    {
        const int top = m_graph.boxOf(to).top();
        for (int row = m_from.row - m_phase.height; row >= top; --row) {
            if (hasAny(wide, row, &Terrain::isSolid))
                add({to.x, row + 2, m_moveSet.bump});
            if (!enterRow(wide, row, EditKind::Roof))
                return false;
        }
        return true;
    }

    bool fall(PlayerState wide, PlayerState to)
    {
        for (PlayerState at = wide; at.row < to.row; ++at.row) {
            if (stand(at, EditKind::Stone) && hasAny(at, at.row + 1, &Terrain::isFixedFloor)) {
                const auto isPlatform = [&](int x) {
                    return m_terrain.at({x, at.row + 1}) == CellRole::Platform;
                };
                for (int x = at.leftColumn(); x <= at.rightColumn(); ++x) {
                    if (isPlatform(x))
                        m_changes.append({{x, at.row + 1}, EditKind::Floor});
                }
                if (!m_mayEdit)
                    return false;
            }
            if (!enterRow(at, at.row + 1, EditKind::Floor))
                return false;
        }
        return true;
    }

    void grabWall()
    {
        if (!m_graph.m_mobility->kicksOffWalls || !m_from.isInOneColumn() || m_phase.age == 0)
            return;
        const PlayerState to{m_from.x, m_from.row, m_moveSet.cling};
        for (const int way : {-1, 1}) {
            const QPoint low(m_from.leftColumn() + way, m_from.row);
            if (m_terrain.at(low) == CellRole::Lava || m_terrain.at(low + up) == CellRole::Lava)
                continue;
            if (m_terrain.isSolid(low) || m_terrain.isSolid(low + up))
                add(to);
            else if (m_phase.drop >= 0)
                addWith(to, {low + up, EditKind::KickBlock});
        }
    }

    void usePieceIn(QPoint cell)
    {
        if (m_terrain.at(cell) == CellRole::Spring) {
            for (const int flight : m_moveSet.throws)
                leaveFloor(m_from, flight);
        }
        for (const auto& [one, other] : m_terrain.links()) {
            if (const QPoint far = one + other - cell; cell == one || cell == other)
                add({2 * far.x(), far.y(), m_terrain.isFloor(far + down) ? m_moveSet.stand : m_moveSet.fall});
        }
    }

    void takePickUp()
    {
        const QPoint cell(m_from.leftColumn(), m_from.row);
        if (!m_from.isInOneColumn() || m_terrain.at(cell) != CellRole::Other)
            return;
        for (const MoveSetPhases& moveSet : m_graph.m_moveSets) {
            if (&moveSet != &m_moveSet && moveSet.givenBy == m_terrain.rows().at(cell))
                add({m_from.x, m_from.row, m_phase.footing == Footing::Floor ? moveSet.stand : moveSet.fall});
        }
    }

    const JumpGraph& m_graph;
    const Terrain& m_terrain;
    PlayerState m_from;
    const Phase& m_phase;
    const MoveSetPhases& m_moveSet;
    bool m_mayEdit;
    std::vector<GraphMove>& m_moves;
    decltype(GraphMove::changes) m_changes;
};

void JumpGraph::findMoves(PlayerState from, Edits edits, std::vector<GraphMove>& moves) const
{
    moves.clear();
    MoveFinder(*this, from, edits, moves).run();
}

} // namespace tilecade::repairs
