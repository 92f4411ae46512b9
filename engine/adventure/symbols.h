#pragma once

#include "platformer/symbols.h"

#include <QRectF>

#include <string_view>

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

// From format 2 on.
constexpr Symbol spikes = U'^';
constexpr Symbol spring = U'S';
constexpr Symbol crumblingBlock = U'%';
constexpr Symbol leftConveyor = U'<';
constexpr Symbol rightConveyor = U'>';
constexpr Symbol movingPlatform = U'~';
constexpr Symbol lift = U'I';
constexpr Symbol roundPlate = U'p';
constexpr Symbol roundGate = U'P';
constexpr Symbol squarePlate = U'q';
constexpr Symbol squareGate = U'Q';
constexpr Symbol lever = U'/';
constexpr Symbol solidLeverBlock = U'[';
constexpr Symbol openLeverBlock = U']';
constexpr Symbol sign = U'?';
constexpr Symbol flyer = U'F';
constexpr Symbol spikedWalker = U'W';
constexpr Symbol cannon = U'N';
constexpr std::u32string_view teleporters = U"123456789";
/// Each opens the lock in the same place of `locks`.
constexpr std::u32string_view keys = U"rby";
constexpr std::u32string_view locks = U"RBY";
/// Only a sprite, and in no level's rows.
constexpr Symbol cannonball = U'●';

constexpr bool isAmong(std::u32string_view symbols, Symbol symbol)
{
    return symbols.find(symbol) != std::u32string_view::npos;
}

/// Of a checkpoint and an exit, relative to their cell.
constexpr QRectF tallBox(0, -0.9, 1, 1.9);

} // namespace tilecade::adventure
