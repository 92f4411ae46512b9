#pragma once

#include "contract/analysis_hooks.h"

namespace tilecade {

std::optional<Solution> refutePlatformer(const LevelSchema&, const Budget&);
std::optional<ReachBound> boundPlatformer(const LevelSchema&, const Budget&);
std::optional<TrapSuspects> suspectPlatformerTraps(const LevelSchema&, const Budget&);

} // namespace tilecade
