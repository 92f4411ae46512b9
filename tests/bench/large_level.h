#pragma once

#include "core/input.h"
#include "schema/level_schema.h"

namespace tilecade::bench {

/// Blocks of 100x40 cells with 100 actors each, half of them coins. The player starts in a safe corridor of
/// the bottom left block, so that levels of any size show the same.
LevelSchema largeLevel(QSize blocks);
/// To and fro along that corridor.
Inputs pacing(int tick);

} // namespace tilecade::bench
