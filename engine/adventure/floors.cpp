#include "adventure/floors.h"

namespace tilecade::adventure {

Floors::Floors(const Terrain& terrain, int width, int longest)
    : m_terrain(&terrain), m_width(width), m_longest(longest), m_floorsByRow(terrain.rows.height())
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
    const int first = size();
    for (const XRange range : places) {
        const int parts = (range.high - range.low) / m_longest + 1;
        const int length = (range.high - range.low) / parts + 1;
        for (int low = range.low; low <= range.high; low += length)
            m_floors.push_back({row, {low, std::min(low + length - 1, range.high)}});
    }
    return known.emplace(first, size());
}

std::pair<int, int> Floors::onRowFrom(int row, int place)
{
    const auto [first, end] = onRow(row);
    const auto found = std::partition_point(m_floors.begin() + first, m_floors.begin() + end,
                                            [place](const Floor& floor) { return floor.places.high < place; });
    return {static_cast<int>(found - m_floors.begin()), end};
}

std::optional<int> Floors::under(const Box& box, int slack)
{
    if (box.bottom() % unitsPerCell != 0)
        return std::nullopt;
    std::optional<int> nearest;
    for (auto [index, end] = onRowFrom(box.bottom() / unitsPerCell, box.x - slack); index < end; ++index) {
        const int distance = std::abs(m_floors[index].places.nearestTo(box.x) - box.x);
        if (distance > slack)
            break;
        nearest = index;
        slack = distance;
    }
    return nearest;
}

QRect Floors::cellsOf(int index) const
{
    const Floor& floor = m_floors[index];
    return {QPoint(cellOf(floor.places.low + m_width / 2), floor.row - 1),
            QPoint(cellOf(floor.places.high + m_width / 2), floor.row - 1)};
}

std::vector<Floors::Landing> Floors::landingsOf(const ArcEnds& ends)
{
    std::vector<Landing> landings;
    for (const ArcEnds::Landing& landing : ends.landings) {
        for (const XRange range : landing.places) {
            for (auto [index, end] = onRowFrom(landing.row, range.low);
                 index < end && m_floors[index].places.meets(range); ++index) {
                const XRange& places = m_floors[index].places;
                if (landings.empty() || landings.back().floor != index)
                    landings.push_back({index, {places.nearestTo(range.low), 0}});
                landings.back().places.high = places.nearestTo(range.high);
            }
        }
    }
    return landings;
}

} // namespace tilecade::adventure
