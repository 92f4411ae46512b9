#pragma once

#include "contract/search_model.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Lets a bot play the hero with seed 0, a fuse at a time, and goes on from the best of a few tries.
std::unique_ptr<SearchModel> createBomberModel(const LevelSchema& level);

} // namespace tilecade
