#pragma once

#include "schema/level_schema.h"
#include "schema/problem.h"

namespace tilecade {

/// Everything that is wrong with a level, errors first.
QList<Problem> checkLevel(const LevelSchema& level);

} // namespace tilecade
