#pragma once

#include "core/symbol_grid.h"

namespace tilecade::bomber {

constexpr Symbol wall = U'x';
constexpr Symbol earth = U'#';
constexpr Symbol hero = U'@';
constexpr Symbol otherStart = U'&';
constexpr Symbol dragon = U'd';
constexpr Symbol bot = U'b';
constexpr Symbol door = U'D';
constexpr Symbol bombBonus = U'B';
constexpr Symbol powerBonus = U'P';
constexpr Symbol lifeBonus = U'L';

// Sprites only. Their `progress` runs from 0 to 1 over the fuse or the flame's life.
constexpr Symbol bomb = U'\U0001f4a3';
constexpr Symbol flame = U'\U0001f525';
/// Earth that a blast is destroying.
constexpr Symbol rubble = U'\u2591';

/// The variant of a door or bonus sprite. Only the editor shows a buried one.
enum Cover { Buried, Uncovered };

constexpr bool isBonus(Symbol symbol)
{
    return symbol == bombBonus || symbol == powerBonus || symbol == lifeBonus;
}

} // namespace tilecade::bomber
