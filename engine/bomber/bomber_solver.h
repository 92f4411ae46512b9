#pragma once

#include "contract/solution.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Plays the hero with a bot's mind, a few seconds ahead at a time, and takes back what goes badly.
/// A level is unwinnable only where walls shut away the door or a dragon.
Solution solveBomber(const LevelSchema& level, const SolveOptions& options);

} // namespace tilecade
