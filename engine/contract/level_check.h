#pragma once

#include "schema/level_schema.h"
#include "schema/problem.h"

namespace tilecade {

struct GameKind;

/// Everything that is wrong with a level, errors first.
QList<Problem> checkLevel(const LevelSchema& level);
/// For a level whose game is known already.
QList<Problem> checkLevelOfKind(const LevelSchema& level, const GameKind& kind);

} // namespace tilecade
