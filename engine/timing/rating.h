#pragma once

#include "timing/leg_windows.h"

namespace tilecade::timing {

/// The legs as one route.
RatedRoute rateLegs(const Runner& start, const Legs& legs);

} // namespace tilecade::timing
