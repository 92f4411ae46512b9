#pragma once

#include "core/game_kind.h"

namespace tilecade {

const GameKind& adventureKind();

} // namespace tilecade
