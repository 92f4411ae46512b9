#pragma once

#include "adventure/arc_tracer.h"

#include <deque>

namespace tilecade::adventure {

/// A stretch that a player can walk or crawl along.
struct Floor {
    /// The row that is stood on.
    int row = 0;
    XRange places;
};

/// The floors of a level for boxes of one width. They are numbered as their rows are first asked about.
class Floors {
public:
    Floors(const Terrain& terrain, int width);

    int size() const { return static_cast<int>(m_floors.size()); }
    const Floor& operator[](int index) const { return m_floors[index]; }
    /// The cells that the middle of a box on it may be in.
    QRect cellsOf(int index) const;
    /// The floors that are landed on.
    std::vector<int> landingsOf(const ArcEnds& ends);

private:
    /// The first floor on top of a row, and the one after its last.
    std::pair<int, int> onRow(int row);
    /// Of a row's floors, the first that does not end left of a place, and the one after the last.
    std::pair<int, int> onRowFrom(int row, int place);

    const Terrain* m_terrain;
    int m_width;
    std::deque<Floor> m_floors;
    std::vector<std::optional<std::pair<int, int>>> m_floorsByRow;
};

} // namespace tilecade::adventure
