#include "bomber/path_finder.h"

#include "bomber/walker.h"

namespace tilecade::bomber {

Paths::Paths(QSize size, QPoint start) : m_ways(size), m_cells{start}
{
    m_ways[start].steps = 0;
}

template <typename MayEnter, typename IsCover>
void Paths::spread(const Field& field, MayEnter mayEnter, IsCover isCover)
{
    for (size_t next = 0; next < m_cells.size(); ++next) {
        const QPoint from = m_cells[next];
        const Way way = m_ways[from];
        if (isCover(from, way.steps)) {
            m_cover = from;
            return;
        }
        for (const Facing facing : allFacings) {
            const QPoint cell = from + stepOf(facing);
            if (field.isWalkable(cell) && m_ways[cell].steps < 0 && mayEnter(cell, way.steps + 1)) {
                m_ways[cell] = {way.steps + 1, way.first.value_or(facing)};
                m_cells.push_back(cell);
            }
        }
    }
}

Paths Paths::keepingClear(const Field& field, const DangerMap& danger, QPoint start)
{
    Paths paths(field.size(), start);
    paths.spread(
        field, [&](QPoint cell, int) { return danger.isSafeFrom(cell, field.now()); },
        [](QPoint, int) { return false; });
    return paths;
}

Paths Paths::fleeing(const Field& field, const DangerMap& danger, QPoint start, int stepTicks)
{
    const auto arrival = [&](int steps) {
        return field.now() + (steps == 0 ? 0 : (steps - 1) * stepTicks + Walker::ticksToCross(stepTicks));
    };
    Paths paths(field.size(), start);
    paths.spread(
        field,
        [&](QPoint cell, int steps) {
            return danger.isSafeDuring(cell, {arrival(steps), arrival(steps + 1)});
        },
        [&](QPoint cell, int steps) { return danger.isSafeFrom(cell, arrival(steps)); });
    return paths;
}

} // namespace tilecade::bomber
