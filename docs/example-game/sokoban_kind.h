#pragma once

#include <contract/game_kind.h>

namespace sokoban {

const tilecade::GameKind& kind();

} // namespace sokoban
