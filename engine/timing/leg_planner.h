#pragma once

#include "timing/guide.h"
#include "timing/leg_windows.h"

namespace tilecade::timing {

/// The legs with the widest windows and the fewest changes that were found from a state to the guide's end.
/// Unless the track's time runs out, they are always the same.
std::optional<std::vector<TimedLeg>> planLegs(const Runner& start, Guide& guide, size_t mostBytes);

} // namespace tilecade::timing
