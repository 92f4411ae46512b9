#pragma once

#include "replay/replay.h"

namespace tilecade {

/// A winning run to learn from, with so many players in it if one can be found. It may take many seconds.
Result<Replay> findRoute(const LevelSchema& level, int players, const std::function<bool()>& isCancelled);

} // namespace tilecade
