#pragma once

#include "core/symbol_grid.h"

#include <array>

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

constexpr int formatOfSpecialBonuses = 2;
constexpr Symbol kickBonus = U'K';
constexpr Symbol speedBonus = U'S';
constexpr Symbol remoteBonus = U'R';
constexpr Symbol shieldBonus = U'H';
inline constexpr std::array specialBonuses{kickBonus, speedBonus, remoteBonus, shieldBonus};

// Sprites only. Their `progress` runs from 0 to 1 over the fuse or the flame's life.
constexpr Symbol bomb = U'\U0001f4a3';
constexpr Symbol flame = U'\U0001f525';
constexpr Symbol remoteBomb = U'\U0001f4e1';
/// Round a figure that has a shield.
constexpr Symbol bubble = U'\u25ef';
/// Earth that a blast is destroying.
constexpr Symbol rubble = U'\u2591';

/// The variant of a door or bonus sprite. Only the editor shows a buried one.
enum Cover { Buried, Uncovered };

constexpr bool isSpecialBonus(Symbol symbol)
{
    return symbol == kickBonus || symbol == speedBonus || symbol == remoteBonus || symbol == shieldBonus;
}

constexpr bool isBonus(Symbol symbol)
{
    return symbol == bombBonus || symbol == powerBonus || symbol == lifeBonus || isSpecialBonus(symbol);
}

} // namespace tilecade::bomber
