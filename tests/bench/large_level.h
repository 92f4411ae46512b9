#pragma once

#include "core/input.h"
#include "schema/level_schema.h"

namespace tilecade::bench {

/// Blocks of 100x40 cells with 100 actors each, half of them coins. The player starts in a safe corridor of
/// the bottom left block, so that levels of any size show the same.
LevelSchema largeLevel(QSize blocks);
/// The same for Adventure, with 100 pieces of every kind to a block.
LevelSchema largePieceLevel(QSize blocks);
/// To and fro along that corridor.
Inputs pacing(int tick);

} // namespace tilecade::bench
