#pragma once

#include "timing/leg_planner.h"

namespace tilecade::timing {

/// Plans legs along a guide, and then plans the riskiest stretches again. The windows are exact.
/// Unless the budget cuts it short, the result is always the same.
std::optional<Legs> planAndRefine(const Runner& start, Guide& guide, const Budget& budget);

} // namespace tilecade::timing
