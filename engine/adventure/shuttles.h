#pragma once

#include "adventure/area_index.h"
#include "adventure/box.h"
#include "core/symbol_grid.h"

namespace tilecade::adventure {

/// The line along which a box goes back and forth at a steady speed. Lengths are in units.
struct Lane {
    /// At the left or top end.
    Box box;
    int length = 0;
    int speed = 0;
    Qt::Orientation axis = Qt::Horizontal;

    /// There and back.
    int lap() const { return std::max(2 * length, 1); }
    Box boxAt(int offset) const
    {
        return axis == Qt::Horizontal ? box.moved(offset, 0) : box.moved(0, offset);
    }
    /// All that the box covers at some time.
    Box swept() const
    {
        const Box far = boxAt(length);
        return {box.x, box.y, far.right() - box.x, far.bottom() - box.y};
    }

    bool operator==(const Lane&) const = default;
};

/// Something that goes back and forth, so that its place follows from the tick.
struct Shuttle {
    Symbol symbol = emptySymbol;
    Lane lane;
    /// How much of a lap it has behind it at tick 0. A lap begins at the left or top end.
    int phase = 0;

    int phaseAt(int tick) const { return static_cast<int>((phase + qint64{tick} * lane.speed) % lane.lap()); }
    Box boxAt(int tick) const { return lane.boxAt(lane.length - std::abs(lane.length - phaseAt(tick))); }
};

/// Finds the shuttles that are in a box at a tick, at a cost that follows their number and not the level's.
class Shuttles {
public:
    Shuttles() = default;
    explicit Shuttles(std::vector<Shuttle> all);

    bool isEmpty() const { return m_all.empty(); }
    const Shuttle& operator[](int index) const { return m_all[index]; }

    /// Calls visit(index, box) for each that overlaps an area.
    template <typename Visit>
    void forEachIn(const Box& area, int tick, Visit visit) const
    {
        m_index.forEachMeeting(area.cells(), [&](int lane) {
            for (const auto& [first, end] : candidatesIn(lane, area, tick)) {
                for (int member = first; member < end; ++member) {
                    if (const Box box = m_all[m_byLane[member]].boxAt(tick); box.overlaps(area))
                        visit(m_byLane[member], box);
                }
            }
        });
    }

    /// Calls visit(index) for the shuttles whose lanes meet some cells, but for no more than a few of each
    /// lane.
    template <typename Visit>
    void forEachWithLaneIn(const QRect& cells, Visit visit) const
    {
        constexpr int mostOfLane = 8;
        m_index.forEachMeeting(cells, [&](int lane) {
            const int count = m_firstInLane[lane + 1] - m_firstInLane[lane];
            for (int member = 0; member < count; member += (count + mostOfLane - 1) / mostOfLane)
                visit(m_byLane[m_firstInLane[lane] + member]);
        });
    }
    /// One shuttle of each lane.
    std::vector<Shuttle> onePerLane() const;

private:
    /// Parts of `m_byLane` that do not overlap.
    using Ranges = std::array<std::pair<int, int>, 4>;

    void sortLanesByPhase();
    Ranges candidatesIn(int lane, const Box& area, int tick) const;

    std::vector<Shuttle> m_all;
    /// Indices of `m_all`, by lane and then by phase.
    std::vector<int> m_byLane;
    /// With one more for the end of the last lane.
    std::vector<int> m_firstInLane;
    AreaIndex m_index;
};

} // namespace tilecade::adventure
