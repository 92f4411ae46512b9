#pragma once

#include "contract/search_model.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Tries random runs and jumps between places to stand, one player at a time, and never spends a life.
std::unique_ptr<SearchModel> createAdventureModel(const LevelSchema& level);

} // namespace tilecade
