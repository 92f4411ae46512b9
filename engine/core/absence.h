#pragma once

#include "core/input.h"

namespace tilecade {

/// Stands in place of a player's buttons while they are away from a network game, and takes them off the
/// field. No key or gamepad gives it. As an input it reaches rollbacks, rejoining guests and replays like any
/// other.
constexpr Buttons absent = Buttons::fromInt(32);

/// A contest waits this long for an absent rival to come back.
constexpr int forfeitTicks = 30 * ticksPerSecond;

} // namespace tilecade
