#pragma once

#include "schema/level_schema.h"
#include "schema/problem.h"

namespace tilecade::adventure {

/// The misused pieces of a level of format 2, each with its cell.
QList<Problem> checkPieces(const LevelSchema& level);

} // namespace tilecade::adventure
