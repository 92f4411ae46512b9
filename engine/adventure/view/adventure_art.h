#pragma once

#include "render/game_art.h"

namespace tilecade {

const GameArt& adventureArt();

} // namespace tilecade
