#pragma once

#include "contract/solution.h"
#include "schema/level_schema.h"

namespace tilecade {

/// The platformer's part of solveLevel(): a proof that a coin is out of reach, or else a search.
Solution solvePlatformer(const LevelSchema& level, const SolveOptions& options);

} // namespace tilecade
