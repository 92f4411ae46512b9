#pragma once

#include "contract/game_kind.h"

namespace tilecade {

// What comes with the game besides its rules.

QList<BuiltInPack> platformerPacks();
QList<Achievement> platformerAchievements();

} // namespace tilecade
