#pragma once

#include "schema/level_schema.h"
#include "schema/problem.h"

namespace tilecade {

/// What is wrong with an Adventure level. It takes time in proportion to the level's size.
QList<Problem> checkAdventure(const LevelSchema& level);

} // namespace tilecade
