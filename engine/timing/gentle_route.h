#pragma once

#include "timing/leg_planner.h"

namespace tilecade::timing {

/// Any win that begins with some legs.
using WinFinder = std::function<std::optional<Route>(const Legs&)>;

/// Legs from the start to a win, with exact windows. Where none is found that gets on along the guide, a
/// piece of another win is taken as it is. Unless the budget cuts it short, the result is always the same.
std::optional<Legs> planGentleRoute(const Runner& start, Guide guide, const WinFinder& findWin,
                                    const Budget& budget);

} // namespace tilecade::timing
