#pragma once

#include "platformer/symbols.h"

#include <QRectF>

namespace tilecade::adventure {

// Walls, lava, coins and fireballs are the platformer's. What each symbol does is in tiles.cpp.
constexpr Symbol hero = platformer::player;
constexpr Symbol helper = U'&';
constexpr Symbol monster = U'M';
constexpr Symbol extraLife = U'h';
constexpr Symbol shield = U's';
constexpr Symbol speedBoots = U'i';
constexpr Symbol jumpBoots = U'j';
constexpr Symbol platform = U'-';

// The `progress` of these sprites runs from 0 to 1 as they are pressed, opened or reached.
constexpr Symbol plate = U'_';
constexpr Symbol gate = U'G';
constexpr Symbol checkpoint = U'C';
constexpr Symbol exitDoor = U'E';

/// Of a checkpoint and an exit, relative to their cell.
constexpr QRectF tallBox(0, -0.9, 1, 1.9);

} // namespace tilecade::adventure
