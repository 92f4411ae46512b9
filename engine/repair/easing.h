#pragma once

#include "repair/level_under_repair.h"

namespace tilecade::repairs {

/// Ways that might give one move of a route more room. Each lists its plans from the smallest up.
/// `track` is the player's box in each tick of the route, and `tick` that of the move.
QList<QList<Plan>> findEasingCandidates(const LevelUnderRepair& level, const std::vector<QRectF>& track,
                                        int tick);

} // namespace tilecade::repairs
