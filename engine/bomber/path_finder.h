#pragma once

#include "bomber/danger_map.h"

namespace tilecade::bomber {

/// The shortest ways from a cell for someone who sets off in the field's present tick.
class Paths {
public:
    /// Through cells that will not burn at all.
    static Paths keepingClear(const Field& field, const DangerMap& danger, QPoint start);
    /// Through cells that do not burn while they are crossed, as far as the nearest cover.
    static Paths fleeing(const Field& field, const DangerMap& danger, QPoint start, int stepTicks);

    /// The start, and then the others by their distance.
    const std::vector<QPoint>& cells() const { return m_cells; }
    int stepsTo(QPoint cell) const { return m_ways[cell].steps; }
    /// None for the start.
    std::optional<Facing> firstStepTo(QPoint cell) const { return m_ways[cell].first; }
    /// Where a flight ends, if it can end anywhere safe.
    std::optional<QPoint> cover() const { return m_cover; }

private:
    struct Way {
        int steps = -1;
        std::optional<Facing> first;
    };

    Paths(QSize size, QPoint start);
    /// Both tests take a cell and the steps to it.
    template <typename MayEnter, typename IsCover>
    void spread(const Field& field, MayEnter mayEnter, IsCover isCover);

    CellMap<Way> m_ways;
    std::vector<QPoint> m_cells;
    std::optional<QPoint> m_cover;
};

} // namespace tilecade::bomber
