#pragma once

#include "repair/edit_path.h"
#include "repair/level_under_repair.h"
#include "repair/reachability.h"

namespace tilecade::repairs {

/// Names the first thing that a path has to edit its way past. Nothing if it needs no edit.
std::optional<Blockers> describeObstacle(const LevelUnderRepair& level, const JumpGraph& graph,
                                         const Reachability& reach, const EditPath& path);

} // namespace tilecade::repairs
