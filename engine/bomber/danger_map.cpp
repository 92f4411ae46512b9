#include "bomber/danger_map.h"

#include <algorithm>
#include <limits>

namespace tilecade::bomber {

DangerMap::DangerMap(Field field) : m_intervals(field.size())
{
    for (int y = 0; y < field.size().height(); ++y) {
        for (int x = 0; x < field.size().width(); ++x) {
            if (const Field::Flame* burning = field.flameAt({x, y}))
                add({x, y}, {field.now(), burning->endsAt});
        }
    }
    addUncertainBlasts(field);
    if (const std::optional<SuddenDeath>& walls = field.suddenDeath()) {
        for (const QPoint cell : walls->cellsDue(field.now(), field.now() + 2 * fuseTicks))
            add(cell, {walls->dropTickOf(cell), std::numeric_limits<int>::max()});
    }
    while (!field.bombs().empty()) {
        const int tick = std::ranges::min_element(field.bombs(), {}, &Bomb::explodesAt)->explodesAt;
        for (const QPoint cell : field.advanceTo(tick).burning)
            add(cell, {tick, tick + flameTicks});
    }
}

void DangerMap::addUncertainBlasts(const Field& field)
{
    for (const Bomb& placed : field.bombs()) {
        if (!placed.armedAt && !placed.slide)
            continue;
        const Interval burning{std::min(placed.explodesAt, field.now() + fuseTicks),
                               placed.explodesAt + flameTicks};
        const auto addBlastAt = [&](QPoint origin) {
            add(origin, burning);
            field.traceBlast(origin, placed.power, [&](QPoint cell, Facing /*way*/) { add(cell, burning); });
        };
        addBlastAt(placed.cell);
        for (QPoint cell = placed.cell; placed.slide && field.isWalkable(cell += stepOf(*placed.slide));)
            addBlastAt(cell);
    }
}

void DangerMap::add(QPoint cell, Interval interval)
{
    Interval& known = m_intervals[cell];
    known = known.until == 0
                ? interval
                : Interval{std::min(known.from, interval.from), std::max(known.until, interval.until)};
}

} // namespace tilecade::bomber
