#pragma once

#include "render/game_art.h"

namespace tilecade {

const GameArt& bomberArt();

} // namespace tilecade
