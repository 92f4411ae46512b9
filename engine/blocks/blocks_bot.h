#pragma once

#include "contract/search_model.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Plays for the level's goal with seed 0, dropping each figure where it leaves the tidiest well.
std::unique_ptr<SearchModel> createBlocksBot(const LevelSchema& level);

} // namespace tilecade
