#pragma once

#include "contract/game_kind.h"

namespace tilecade {

const GameKind& platformerKind();

} // namespace tilecade
