#pragma once

#include "timing/runner.h"

namespace tilecade::timing {

struct FloorSearch {
    /// Asked at each foothold. True ends the search.
    std::function<bool(const Runner&)> isDone;
    /// In cells. The nearest foothold is tried first.
    std::function<double(QPointF)> distance;
    /// How many footholds it may go on from.
    int mostTries = 0;
    size_t mostBytes = 0;
};

/// Runs and jumps from floor to floor with one player, whatever the goals. True if it got done.
bool searchFloors(const Runner& start, const FloorSearch& search);

} // namespace tilecade::timing
