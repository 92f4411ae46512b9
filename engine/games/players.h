#pragma once

#include "schema/level_schema.h"

namespace tilecade {

/// The fewest players that a level is offered to. Its verdict holds for so many, and only their win proves
/// it.
int fewestPlayers(const LevelSchema& level);

} // namespace tilecade
