#pragma once

#include "contract/solution.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Plays for the level's goal with seed 0, dropping each figure where it leaves the tidiest well.
Solution solveBlocks(const LevelSchema& level, const SolveOptions& options);

} // namespace tilecade
