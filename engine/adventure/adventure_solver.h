#pragma once

#include "contract/solution.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Tries short runs and jumps from every place that the players have stood in, for one player and for two.
/// A level is unwinnable only where walls shut away a coin or every exit.
Solution solveAdventure(const LevelSchema& level, const SolveOptions& options);

} // namespace tilecade
