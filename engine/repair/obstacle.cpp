#include "repair/obstacle.h"

#include "repair/gap.h"
#include "repair/sealing_walls.h"

#include <algorithm>
#include <cmath>

namespace tilecade::repairs {
namespace {

/// The cheapest edit is not always the cause: a doorway may be the cheapest way past a ledge that is too
/// high. So this looks at the ground between the floors before and after the edit.
class Obstacle {
    Q_DECLARE_TR_FUNCTIONS(Blockers)

public:
    Obstacle(const LevelUnderRepair& level, const JumpGraph& graph, const Reachability& reach,
             const EditPath& path)
        : m_level(level), m_terrain(graph.terrain()), m_reach(reach), m_changes(path.changes()),
          m_goal(path.goal)
    {
        for (const MoveSet& moveSet : level.mobility().moveSets) {
            const auto isTouched = [&](QPoint cell) { return reach.touches(cell); };
            if (moveSet.givenBy == emptySymbol ||
                std::ranges::any_of(m_terrain.rows().findAll(moveSet.givenBy), isTouched))
                m_moveSets.push_back(&moveSet);
        }
        findFloors(graph, path);
        m_hasHelp = graph.isMeetingPlace(m_from);
    }

    Blockers describe() const
    {
        const Change first = m_changes.first();
        if (!first.builds()) {
            if (const std::optional<Blockers> barrier = describeBarrier(first))
                return *barrier;
        }
        if (const std::optional<Blockers> jump = m_to ? describeJump(*m_to) : describeGoalInAir())
            return *jump;
        if (!first.builds())
            return describeWall(first);
        if (m_terrain.at(first.cell) == CellRole::Lava)
            return describeLake(first.cell);
        return found(cellsOf(m_changes),
                     tr("There is nothing to stand on here, and no jump reaches past it."));
    }

private:
    static constexpr int longestRun = Blockers::mostCells / 2;

    Blockers found(const QList<QPoint>& cells, const QString& sentence) const
    {
        return {cells.isEmpty() ? cellsOf(m_changes) : cells, sentence, m_goal};
    }

    /// Picks from the sentences for a coin, an exit, a key and a lever.
    QString aboutGoal(const std::array<QString, 4>& sentences) const
    {
        switch (m_terrain.at(m_goal)) {
        case CellRole::Exit: return sentences[1];
        case CellRole::Key: return sentences[2];
        case CellRole::Lever: return sentences[3];
        default: return sentences[0];
        }
    }

    static QList<QPoint> cellsOf(const QList<Change>& changes)
    {
        QList<QPoint> cells;
        for (const Change& change : changes)
            cells.append(change.cell);
        return cells;
    }

    /// The last cell stood in before the first edit, and the first one after it that is there already.
    void findFloors(const JumpGraph& graph, const EditPath& path)
    {
        bool isPastEdit = false;
        m_from = {path.moves.front().to.leftColumn(), path.moves.front().to.row};
        for (const GraphMove& move : path.moves) {
            isPastEdit = isPastEdit || !move.changes.isEmpty();
            const JumpGraph::Footing footing = graph.footingOf(move.to);
            if (footing == JumpGraph::Footing::Wall && !isPastEdit) {
                m_from = {move.to.leftColumn(), move.to.row};
            } else if (footing == JumpGraph::Footing::Floor) {
                for (const int x : {move.to.leftColumn(), move.to.rightColumn()}) {
                    if (!m_terrain.canStandIn({x, move.to.row}))
                        continue;
                    if (!isPastEdit)
                        m_from = {x, move.to.row};
                    else if (!m_to && !(m_changes.first().builds() && isOnSameFloor({x, move.to.row})))
                        m_to = QPoint(x, move.to.row);
                }
            }
        }
    }

    bool isOnSameFloor(QPoint cell) const { return walkTowards(m_from, cell.x()) == cell; }

    QPoint walkTowards(QPoint cell, int column) const
    {
        const QPoint step = column < cell.x() ? left : right;
        while (cell.x() != column && m_terrain.canStandIn(cell + step))
            cell += step;
        return cell;
    }

    /// The cells of the same role in a line through this one that have a free cell on the side of `face`.
    QList<QPoint> runThrough(QPoint cell, QPoint along, QPoint face = {}) const
    {
        QList<QPoint> cells{cell};
        for (const QPoint step : {along, -along}) {
            QPoint next = cell + step;
            for (int count = 1; count < longestRun && m_terrain.contains(next); ++count, next += step) {
                if (m_terrain.at(next) != m_terrain.at(cell) ||
                    (!face.isNull() && m_terrain.isSolid(next + face)))
                    break;
                cells.append(next);
            }
        }
        return cells;
    }

    QPoint sideOfPlayer(QPoint cell) const { return m_from.x() < cell.x() ? left : right; }

    /// What no jump could get past.
    std::optional<Blockers> describeBarrier(Change change) const
    {
        if (m_terrain.at(change.cell) == CellRole::Gate) {
            const bool isAlone = !m_level.mobility().hasPartner();
            const bool hasPlate = !m_terrain.findAll(CellRole::Plate).isEmpty();
            return found(runThrough(change.cell, up),
                         isAlone && hasPlate ? tr("This gate is open only while someone stands on a plate, "
                                                  "which takes a second player.")
                                             : tr("This gate never opens, since no plate can be reached."));
        }
        if (m_terrain.at(change.cell) == CellRole::Lock)
            return found(runThrough(change.cell, up),
                         tr("This never opens, since its key or lever cannot be reached."));
        if (m_terrain.hasSpikesAt(change.cell))
            return found(runThrough(change.cell, left), tr("These spikes block the way."));
        if (m_terrain.at(change.cell) == CellRole::Lava)
            return found(runThrough(change.cell, change.kind == EditKind::Doorway ? up : left),
                         tr("This lava blocks the way."));
        if (const QList<QPoint> roof = roofOfLowPassage(change); !roof.isEmpty())
            return found(roof, tr("This passage is 1 high; the player needs 2."));
        const auto isSolid = [this](QPoint cell) { return m_terrain.isSolid(cell); };
        if (const QList<QPoint> walls = wallsOfRoom(m_goal, m_from, m_terrain.rows(), isSolid);
            walls.contains(change.cell)) {
            return found(
                walls, aboutGoal({tr("These walls seal the coin in."), tr("These walls seal the exit in."),
                                  tr("These walls seal the key in."), tr("These walls seal the lever in.")}));
        }
        return std::nullopt;
    }

    QList<QPoint> roofOfLowPassage(Change change) const
    {
        const auto isRoofOfSlot = [this](QPoint cell) {
            return m_terrain.contains(cell) && m_terrain.isSolid(cell) && m_terrain.isFree(cell + down) &&
                   m_terrain.isSolid(cell + 2 * down);
        };
        QPoint cell = isRoofOfSlot(change.cell) ? change.cell : change.cell + 2 * up;
        QList<QPoint> roof;
        if (change.kind != EditKind::Doorway || m_level.mobility().canCrawl)
            return roof;
        for (; isRoofOfSlot(cell) && roof.size() < Blockers::mostCells; cell -= sideOfPlayer(change.cell))
            roof.append(cell);
        return roof;
    }

    Blockers describeWall(Change change) const
    {
        if (change.kind == EditKind::Roof && m_terrain.isFree(change.cell + down))
            return found(runThrough(change.cell, left, down), tr("This roof blocks the way up."));
        if (change.kind == EditKind::Floor && m_terrain.isFree(change.cell + up))
            return found(runThrough(change.cell, left, up), tr("This floor blocks the way down."));
        const QList<QPoint> face = runThrough(change.cell, up, sideOfPlayer(change.cell));
        const QPoint top = std::ranges::min(face, {}, &QPoint::y);
        if (m_terrain.isFree(top + up) && m_terrain.canStandIn(m_from) && !m_level.mobility().kicksOffWalls) {
            if (const std::optional<Blockers> ledge = describeLedge(m_from, top + up))
                return *ledge;
        }
        return found(face, tr("This wall blocks the way, and there is no way round it."));
    }

    const MoveSet::Jump& highestJump() const
    {
        const MoveSet::Jump* highest = &m_moveSets.front()->jumps.front();
        for (const MoveSet* moveSet : m_moveSets) {
            for (const MoveSet::Jump& jump : moveSet->jumps) {
                if ((m_hasHelp || !jump.needsPartner) &&
                    std::ranges::max(jump.flight) > std::ranges::max(highest->flight))
                    highest = &jump;
            }
        }
        return *highest;
    }

    std::optional<Blockers> describeLedge(QPoint from, QPoint to) const
    {
        const int height = from.y() - to.y();
        const auto highest = static_cast<int>(std::ranges::max(highestJump().flight));
        if (height <= highest)
            return std::nullopt;
        QList<QPoint> face;
        for (QPoint cell = to + down; cell.y() <= from.y() && face.size() < longestRun; cell += down) {
            if (m_terrain.at(cell) != CellRole::Coin)
                face.append(cell);
        }
        return found(
            face,
            tr("This ledge is %1 high; %2 can jump %3.").arg(height).arg(highestJump().who).arg(highest));
    }

    std::optional<Blockers> describeJump(QPoint landing) const
    {
        const QPoint from = walkTowards(m_from, landing.x());
        const QPoint to = walkTowards(landing, from.x());
        const Change first = m_changes.first();
        if (first.builds() || purposeOf(first, m_changes, m_terrain) == Purpose::LowerWall) {
            if (const std::optional<Blockers> ledge = describeLedge(from, to))
                return ledge;
        }
        return describeGap(from, to);
    }

    /// Between the cells stood in at its edges.
    std::optional<Blockers> describeGap(QPoint from, QPoint to) const
    {
        if (!m_terrain.canStandIn(from) || std::abs(to.x() - from.x()) < 2)
            return std::nullopt;
        const Gap gap(m_level, from, to, m_moveSets);
        if (gap.cells().size() < gap.width() && !m_changes.first().builds())
            return std::nullopt;
        if (gap.freeRows() < 2) {
            const QPoint lowest = std::ranges::max(gap.roof(), {}, &QPoint::y);
            return found(runThrough(lowest, up),
                         tr("This wall blocks the way, and there is no way round it."));
        }
        const int widest = gap.widestJump();
        if (widest == gap.width())
            return found(gap.cells(),
                         tr("This gap is %1 wide, the very widest that can be jumped here.").arg(widest));
        if (const std::optional<int> needed = gap.rowsNeeded()) {
            return found(gap.roof(),
                         tr("This roof leaves %n row(s) free; a jump over this gap of %1 needs %2.", nullptr,
                            gap.freeRows())
                             .arg(gap.width())
                             .arg(*needed));
        }
        if (widest == 0)
            return std::nullopt;
        return found(gap.cells(), tr("This gap is %1 wide; the widest that can be jumped here is %2.")
                                      .arg(gap.width())
                                      .arg(widest));
    }

    /// For a way that does not lead straight from one bank to the other.
    Blockers describeLake(QPoint lava) const
    {
        const QList<QPoint> surface = runThrough(lava, left, up);
        QPoint nearBank = std::ranges::min(surface, {}, &QPoint::x) + left + up;
        QPoint farBank = std::ranges::max(surface, {}, &QPoint::x) + right + up;
        if (m_from.x() > lava.x())
            std::swap(nearBank, farBank);
        if (m_reach.touches(nearBank) && !m_reach.touches(farBank) && m_terrain.canStandIn(farBank)) {
            if (const std::optional<Blockers> gap = describeGap(nearBank, farBank))
                return *gap;
        }
        return found(surface, m_terrain.hasSpikesAt(lava)
                                  ? tr("These spikes leave nowhere to land, and no jump gets across them.")
                                  : tr("This lava leaves nowhere to land, and no jump gets across it."));
    }

    std::optional<Blockers> describeGoalInAir() const
    {
        if (!m_changes.first().builds())
            return std::nullopt;
        if (m_terrain.canStandIn(m_goal))
            return describeJump(m_goal);
        QList<QPoint> air;
        QPoint ground = m_goal + down;
        for (; m_terrain.isFree(ground) && !m_terrain.isFloor(ground); ground += down) {
            if (m_terrain.at(ground) != CellRole::Coin)
                air.append(ground);
        }
        const bool isCoin = m_terrain.at(m_goal) == CellRole::Coin;
        // A coin does not reach down to the bottom of its cell.
        const double head = std::ranges::max(highestJump().flight) + m_level.mobility().bodyHeight;
        const auto highest = static_cast<int>(std::ceil(head - (isCoin ? depthOfCoin : 0)));
        const int height = ground.y() - m_goal.y();
        if (m_terrain.isFloor(ground) && height > highest) {
            const QString sentence = aboutGoal({tr("This coin hangs %1 above the floor; %2 can reach %3."),
                                                tr("This exit hangs %1 above the floor; %2 can reach %3."),
                                                tr("This key hangs %1 above the floor; %2 can reach %3."),
                                                tr("This lever hangs %1 above the floor; %2 can reach %3.")});
            return found(air, sentence.arg(height).arg(highestJump().who).arg(highest));
        }
        if (m_terrain.isFloor(ground)) {
            if (const std::optional<Blockers> jump = describeJump(ground + up))
                return jump;
        }
        return found(air, aboutGoal({tr("This coin is too far from anything to jump from."),
                                     tr("This exit is too far from anything to jump from."),
                                     tr("This key is too far from anything to jump from."),
                                     tr("This lever is too far from anything to jump from.")}));
    }

    const LevelUnderRepair& m_level;
    const Terrain& m_terrain;
    const Reachability& m_reach;
    QList<Change> m_changes;
    QPoint m_goal;
    /// Those whose pick-ups can be reached.
    std::vector<const MoveSet*> m_moveSets;
    QPoint m_from;
    std::optional<QPoint> m_to;
    /// The partner can come to the obstacle too.
    bool m_hasHelp = false;
};

} // namespace

std::optional<Blockers> describeObstacle(const LevelUnderRepair& level, const JumpGraph& graph,
                                         const Reachability& reach, const EditPath& path)
{
    if (path.changes().isEmpty())
        return std::nullopt;
    return Obstacle(level, graph, reach, path).describe();
}

} // namespace tilecade::repairs
