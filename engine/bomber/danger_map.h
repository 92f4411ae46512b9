#pragma once

#include "bomber/field.h"

namespace tilecade::bomber {

/// Which cells will burn and when, if no more bombs are placed. Chains count, and so does earth that an
/// earlier blast will have cleared. A remote bomb, a sliding one and a falling wall count at their worst.
class DangerMap {
public:
    /// Ticks of the field's clock. `until` is the first safe one.
    struct Interval {
        int from = 0;
        int until = 0;

        bool operator==(const Interval&) const = default;
    };

    explicit DangerMap(Field field);

    /// From the first flame to the last. Empty for a cell that stays safe.
    Interval intervalAt(QPoint cell) const { return m_intervals[cell]; }
    bool isSafeFrom(QPoint cell, int tick) const { return m_intervals[cell].until <= tick; }
    bool isSafeDuring(QPoint cell, Interval stay) const
    {
        return isSafeFrom(cell, stay.from) || m_intervals[cell].from >= stay.until;
    }

    /// For a danger that is no flame.
    void add(QPoint cell, Interval interval);

private:
    void addUncertainBlasts(const Field& field);

    CellMap<Interval> m_intervals;
};

} // namespace tilecade::bomber
