#include "repair/easing.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace tilecade::repairs {
namespace {

/// The cells that a box overlaps.
QRect cellsUnder(const QRectF& box)
{
    constexpr double flush = 1e-6;
    return box.adjusted(flush, flush, -flush, -flush).toAlignedRect();
}

class EasingFinder {
public:
    EasingFinder(const LevelUnderRepair& level, const std::vector<QRectF>& track, int tick)
        : m_level(level), m_terrain(level.terrain()), m_track(track)
    {
        // A jump may be pressed some ticks before the feet leave the floor, or after.
        constexpr int takeOffTicks = 8;
        constexpr int longestFlight = 2 * ticksPerSecond;
        const int end = static_cast<int>(track.size()) - 1;
        int first = std::min(tick, end);
        int last = std::min(tick + takeOffTicks, end);
        while (first > std::max(0, tick - longestFlight) && !floorAt(first))
            --first;
        while (last < std::min(end, tick + longestFlight) && !floorAt(last))
            ++last;
        m_takeOff = floorAt(first);
        m_landing = floorAt(last);
        m_flight = std::span(track).subspan(first, last - first + 1);
        for (const QRectF& box : m_flight)
            m_area |= box;
    }

    QList<QList<Plan>> run()
    {
        const QPoint ahead = m_flight.back().x() < m_flight.front().x() ? left : right;
        removeHazards();
        lengthenLedge(m_landing, -ahead);
        lengthenLedge(m_takeOff, ahead);
        raiseRoof();
        lengthenLedge(m_landing, ahead);
        if (m_takeOff && m_landing)
            splitJump(*m_takeOff, *m_landing);
        removeLavaInReach();
        addLedgeUnderCoin();
        return m_ways;
    }

private:
    static constexpr int longestExtension = 3;

    /// The cell that the player stands on, or bounces off, in a tick.
    std::optional<QPoint> floorAt(int tick) const
    {
        constexpr double fastestFall = 0.4;
        const QRectF& box = m_track[tick];
        const QRect cells = cellsUnder(box);
        const bool goesOnFalling =
            tick + 1 < std::ssize(m_track) && m_track[tick + 1].bottom() > box.bottom();
        if (goesOnFalling || cells.bottom() + 1 - box.bottom() > fastestFall)
            return std::nullopt;
        for (const int x : {cells.left(), cells.right()}) {
            if (const QPoint floor(x, cells.bottom() + 1); m_terrain.isFloor(floor))
                return floor;
        }
        return std::nullopt;
    }

    Plan planOf(const QList<QPoint>& cells, EditKind kind) const
    {
        QList<Change> changes;
        for (const QPoint cell : cells)
            changes.append({cell, kind});
        Plan plan;
        for (const Change& change : changes)
            plan.append(m_level.editFor(change, purposeOf(change, changes, m_terrain)));
        return plan;
    }

    void offer(QList<Plan> plans)
    {
        plans.removeIf([](const Plan& plan) { return plan.isEmpty() || plan.size() > Blockers::mostCells; });
        if (!plans.isEmpty())
            m_ways.append(plans);
    }

    /// Builds one cell, then two and so on, as far as there is room.
    void offerRow(QPoint first, QPoint step, EditKind kind)
    {
        QList<QPoint> cells;
        QList<Plan> plans;
        for (QPoint cell = first; m_terrain.canBuildIn(cell) && cells.size() < longestExtension;
             cell += step) {
            cells.append(cell);
            plans.append(planOf(cells, kind));
        }
        offer(plans);
    }

    void lengthenLedge(std::optional<QPoint> floor, QPoint step)
    {
        constexpr int farthestEdge = 4;
        for (int distance = 1; floor && distance <= farthestEdge; ++distance) {
            if (const QPoint cell = *floor + distance * step; !m_terrain.canStandIn(cell + up)) {
                offerRow(cell, step, EditKind::Extension);
                return;
            }
        }
    }

    void splitJump(QPoint from, QPoint to)
    {
        if (to.y() < from.y() && m_terrain.contains(to) && !m_terrain.isOnBorder(to) &&
            m_terrain.isSolid(to + down))
            offer({planOf({to}, EditKind::Doorway)});
        offerRow({(from.x() + to.x()) / 2, (from.y() + to.y() + 1) / 2}, right, EditKind::Stone);
    }

    /// The cells with a role that the box, grown by some margins, overlaps on its way.
    QList<QPoint> cellsNearFlight(CellRole role, const QMarginsF& margins) const
    {
        QList<QPoint> cells;
        for (const QRectF& box : m_flight) {
            forEachCell(cellsUnder(box + margins) & m_terrain.rows().bounds(), [&](QPoint cell) {
                if (m_terrain.at(cell) == role && !cells.contains(cell))
                    cells.append(cell);
            });
        }
        return cells;
    }

    /// First where the head touches it, then over the whole jump.
    void raiseRoof()
    {
        QList<Plan> plans;
        for (const double headroom : {0.3, 1.3}) {
            QList<QPoint> roof = cellsNearFlight(CellRole::Wall, {0, headroom, 0, 0});
            roof.removeIf([this](QPoint cell) { return m_terrain.isOnBorder(cell); });
            if (plans.isEmpty() || roof.size() > plans.last().size())
                plans.append(planOf(roof, EditKind::Roof));
        }
        offer(plans);
    }

    void removeLavaInReach()
    {
        constexpr double near = 0.7;
        offer({planOf(cellsNearFlight(CellRole::Lava, {near, near, near, -near}), EditKind::Doorway)});
    }

    void addLedgeUnderCoin()
    {
        const QList<QPoint> coins = cellsNearFlight(CellRole::Coin, {});
        if (coins.isEmpty())
            return;
        if (const QPoint cell = coins.first() + 3 * down; m_terrain.canBuildIn(cell))
            offer({{m_level.editFor({cell}, Purpose::LedgeUnderGoal)}});
    }

    /// Each moves along its row or its column.
    void removeHazards()
    {
        constexpr qsizetype mostHazards = 3;
        const QRect near = cellsUnder(m_area).adjusted(-1, -1, 1, 1);
        QList<QPoint> hazards = m_level.hazardsNear({near.center()});
        hazards.removeIf([&](QPoint cell) {
            const QPoint nearest(std::clamp(cell.x(), near.left(), near.right()),
                                 std::clamp(cell.y(), near.top(), near.bottom()));
            const bool movesSideways = m_level.model().movesSideways(m_terrain.rows().at(cell));
            return movesSideways ? nearest.y() != cell.y() : nearest.x() != cell.x();
        });
        for (const QPoint hazard : hazards.mid(0, mostHazards))
            offer({removalOf({hazard}, m_terrain)});
        if (hazards.size() > 1)
            offer({removalOf(hazards.mid(0, 2 * mostHazards), m_terrain)});
    }

    const LevelUnderRepair& m_level;
    const Terrain& m_terrain;
    const std::vector<QRectF>& m_track;
    std::span<const QRectF> m_flight;
    std::optional<QPoint> m_takeOff;
    std::optional<QPoint> m_landing;
    /// What the flight passes through.
    QRectF m_area;
    QList<QList<Plan>> m_ways;
};

} // namespace

QList<QList<Plan>> findEasingCandidates(const LevelUnderRepair& level, const std::vector<QRectF>& track,
                                        int tick)
{
    return EasingFinder(level, track, tick).run();
}

} // namespace tilecade::repairs
