#pragma once

#include "schema/json_tree.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Reads a Snake file, with `taille`, `walls`, `food`, `snake` and so on. Throws ReadError.
std::optional<LevelSchema> importSnakeFile(const JsonNode& root);

} // namespace tilecade
