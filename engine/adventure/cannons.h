#pragma once

#include "adventure/area_index.h"
#include "adventure/feel.h"
#include "core/symbol_grid.h"

namespace tilecade::adventure {

/// A level's cannons. All fire together, so where the balls are follows from the tick.
class Cannons {
public:
    /// The free cells on one side of a cannon.
    struct LineOfFire {
        QRect cells;
        /// 1 to the right, -1 to the left.
        int way = 1;

        QPoint cannon() const
        {
            return way > 0 ? cells.topLeft() - QPoint(1, 0) : cells.topRight() + QPoint(1, 0);
        }
    };

    explicit Cannons(const SymbolGrid& rows);

    const std::vector<LineOfFire>& lines() const { return m_lines; }
    static bool fireAt(int tick) { return tick > 0 && tick % feel::cannonTicks == 0; }

    /// Calls visit(line) for each line of fire that meets some cells.
    template <typename Visit>
    void forEachLineIn(const QRect& cells, Visit visit) const
    {
        m_index.forEachMeeting(cells, [&](int line) { visit(m_lines[line]); });
    }

    /// Calls visit(box, way) for each ball that overlaps an area.
    template <typename Visit>
    void forEachBallIn(const Box& area, int tick, Visit visit) const
    {
        constexpr int size = feel::cannonballSize;
        constexpr int gap = feel::cannonTicks * feel::cannonballSpeed;
        forEachLineIn(area.cells(), [&](const LineOfFire& line) {
            const Box room = Box::ofCells(line.cells);
            const int nearest = (line.way > 0 ? area.x - room.x : room.right() - area.right()) - size;
            const auto farthest = static_cast<int>(
                std::min<qint64>({nearest + area.width + size, room.width - size,
                                  qint64{tick - feel::cannonTicks} * feel::cannonballSpeed}));
            int flown = tick % feel::cannonTicks * feel::cannonballSpeed;
            for (flown += std::max(0, nearest - flown) / gap * gap; flown <= farthest; flown += gap) {
                const Box ball{line.way > 0 ? room.x + flown : room.right() - size - flown,
                               room.y + (unitsPerCell - size) / 2, size, size};
                if (ball.overlaps(area))
                    visit(ball, line.way);
            }
        });
    }

private:
    std::vector<LineOfFire> m_lines;
    AreaIndex m_index;
};

} // namespace tilecade::adventure
