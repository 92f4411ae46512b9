#pragma once

#include "contract/solution.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Plays for the level's goal with seed 0: to the nearest apple, by ways that leave the snake room.
Solution solveSnake(const LevelSchema& level, const SolveOptions& options);

} // namespace tilecade
