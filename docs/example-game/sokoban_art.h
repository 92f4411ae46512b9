#pragma once

#include <render/game_art.h>

namespace sokoban {

const tilecade::GameArt& art();

} // namespace sokoban
