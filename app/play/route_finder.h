#pragma once

#include "replay/replay.h"

namespace tilecade {

/// The gentlest winning run, with so many players in it if one can be found. It takes two seconds at most,
/// unless the level is slow to win at all.
Result<Replay> findRoute(const LevelSchema& level, int players, const std::function<bool()>& isCancelled);

} // namespace tilecade
