#pragma once

#include "timing/leg_windows.h"

namespace tilecade::timing {

/// The legs as one route, with exact windows. None if the track's time runs out.
std::optional<RatedRoute> rateLegs(const Runner& start, const std::vector<TimedLeg>& legs);

} // namespace tilecade::timing
