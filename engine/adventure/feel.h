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

constexpr int flyerSpeed = toUnitsPerTick(2.5);
constexpr int conveyorSpeed = toUnitsPerTick(4);
/// Of moving platforms and lifts.
constexpr int movingFloorSpeed = toUnitsPerTick(3);

/// How far the feet rise above the bottom of a spring's cell.
constexpr int springHeight = toUnits(7.25);
constexpr int heldSpringHeight = toUnits(9.25);
/// The part of its cell that sets a spring off, in cells.
constexpr Vector springSize{0.9, 0.6};
/// Under a low roof a spring would else throw a player in every other tick.
constexpr int springRestTicks = 10;

constexpr int crumbleShakeTicks = ticksPerSecond / 2;
constexpr int crumbleGoneTicks = 3 * ticksPerSecond;

constexpr int cannonTicks = 5 * ticksPerSecond / 2;
constexpr int cannonballSpeed = toUnitsPerTick(6);
constexpr int cannonballSize = toUnits(0.5);

/// A sign is read from so many cells away.
constexpr int signReach = 2;

} // namespace tilecade::adventure::feel
