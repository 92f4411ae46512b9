#pragma once

#include "contract/search_model.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Plays for the level's goal with seed 0: to the nearest apple, by ways that leave the snake room.
std::unique_ptr<SearchModel> createSnakeBot(const LevelSchema& level);

} // namespace tilecade
