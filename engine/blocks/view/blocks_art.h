#pragma once

#include "render/game_art.h"

namespace tilecade {

const GameArt& blocksArt();

} // namespace tilecade
