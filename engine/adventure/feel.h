#pragma once

#include "adventure/box.h"

namespace tilecade::adventure::feel {

// Every number of how Adventure feels that is not a form's own. Speeds are in units a tick.

constexpr int gravity = toUnitsPerTick(50) / ticksPerSecond;
constexpr int fastestFall = toUnitsPerTick(24);
/// What is left of a jump when its key is let go.
constexpr int releasedRise = toUnitsPerTick(7);
constexpr int stompBounce = toUnitsPerTick(14);
/// A slower landing raises no dust.
constexpr int hardLanding = toUnitsPerTick(12);
constexpr int airControlPercent = 70;
constexpr int crawlPercent = 45;

/// A jump still works for so many ticks after the feet leave a ledge.
constexpr int graceTicks = 6;
/// A jump pressed so many ticks before it is possible still counts.
constexpr int earlyJumpTicks = 5;
/// A head that clips a corner by this much slides round it.
constexpr int cornerSlide = toUnits(0.3);
/// Feet that were this far into a monster's top still come from above.
constexpr int stompDepth = toUnits(0.3);
/// Lava and fireballs are smaller than they look by this much on every side.
constexpr int hazardInset = toUnits(0.15);
/// The part of a plate's cell that a player has to touch, in cells.
constexpr Vector plateSize{0.9, 0.25};

constexpr int bootsTicks = 10 * ticksPerSecond;
constexpr int speedBootsPercent = 150;
constexpr int jumpBootsPercent = 130;
constexpr int safetyTicks = 90;
constexpr int dyingTicks = 45;
constexpr int monsterSpeed = toUnitsPerTick(2);

} // namespace tilecade::adventure::feel
