#pragma once

#include "contract/search_model.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Heads for the nearest coins through the cells within reach, and proves a loss where a coin lies outside
/// them.
std::unique_ptr<SearchModel> createPlatformerModel(const LevelSchema& level);

} // namespace tilecade
