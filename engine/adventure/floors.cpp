#include "adventure/floors.h"

#include "adventure/spikes.h"

namespace tilecade::adventure {

Floors::Floors(const Terrain& terrain, int width)
    : m_terrain(&terrain), m_width(width), m_floorsByRow(terrain.rows.height())
{}

std::pair<int, int> Floors::onRow(int row)
{
    if (row < 1 || row >= m_terrain->rows.height())
        return {};
    std::optional<std::pair<int, int>>& known = m_floorsByRow[row];
    if (known)
        return *known;
    const int feet = row * unitsPerCell;
    XRanges places;
    m_terrain->floors.forEachRun(row, 0, m_terrain->rows.width(), [&](int first, int last) {
        places.add({first * unitsPerCell - m_width + 1, (last + 1) * unitsPerCell - 1});
    });
    m_terrain->removeWalls(places, m_width, feet - Abilities::crouchedHeight, feet);
    m_terrain->removeDeadly(places, m_width, feet - Abilities::crouchedHeight, feet, 0);
    Terrain::removeRuns(places, m_terrain->spiked, row - 1, m_width, spikesInset);
    const int first = size();
    for (const XRange range : places)
        m_floors.push_back({row, range});
    return known.emplace(first, size());
}

std::pair<int, int> Floors::onRowFrom(int row, int place)
{
    const auto [first, end] = onRow(row);
    const auto found =
        std::partition_point(m_floors.begin() + first, m_floors.begin() + end,
                             [place](const Floor& floor) { return floor.places.high < place; });
    return {static_cast<int>(found - m_floors.begin()), end};
}

QRect Floors::cellsOf(int index) const
{
    const Floor& floor = m_floors[index];
    return {QPoint(cellOf(floor.places.low + m_width / 2), floor.row - 1),
            QPoint(cellOf(floor.places.high + m_width / 2), floor.row - 1)};
}

std::vector<int> Floors::landingsOf(const ArcEnds& ends)
{
    std::vector<int> landings;
    for (const ArcEnds::Landing& landing : ends.landings) {
        for (const XRange range : landing.places) {
            for (auto [index, end] = onRowFrom(landing.row, range.low);
                 index < end && m_floors[index].places.meets(range); ++index) {
                if (landings.empty() || landings.back() != index)
                    landings.push_back(index);
            }
        }
    }
    return landings;
}

} // namespace tilecade::adventure
