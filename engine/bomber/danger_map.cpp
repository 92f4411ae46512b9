#include "bomber/danger_map.h"

#include <algorithm>

namespace tilecade::bomber {

DangerMap::DangerMap(Field field) : m_intervals(field.size())
{
    for (int y = 0; y < field.size().height(); ++y) {
        for (int x = 0; x < field.size().width(); ++x) {
            if (const Field::Flame* burning = field.flameAt({x, y}))
                add({x, y}, {field.now(), burning->endsAt});
        }
    }
    while (!field.bombs().empty()) { // The oldest bomb is first.
        const int tick = field.bombs().front().explodesAt;
        for (const QPoint cell : field.advanceTo(tick).burning)
            add(cell, {tick, tick + flameTicks});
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
