#pragma once

#include "core/symbol_grid.h"

namespace tilecade::platformer {

constexpr Symbol wall = U'x';
constexpr Symbol lava = U'!';
constexpr Symbol player = U'@';
constexpr Symbol coin = U'o';
constexpr Symbol horizontalFireball = U'=';
constexpr Symbol verticalFireball = U'|';
constexpr Symbol fireRain = U'v';

} // namespace tilecade::platformer
