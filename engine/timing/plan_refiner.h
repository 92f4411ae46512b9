#pragma once

#include "timing/leg_planner.h"

namespace tilecade::timing {

/// Plans the riskiest stretches of a win again, until the options' work is done. The windows must be exact.
Legs refineLegs(const Runner& start, Legs legs, const PlanOptions& options);

} // namespace tilecade::timing
