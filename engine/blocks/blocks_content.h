#pragma once

#include "contract/game_kind.h"

namespace tilecade {

// What comes with the game besides its rules.

QList<BuiltInPack> blocksPacks();
QList<EventSound> blocksSounds();
QList<Achievement> blocksAchievements();

} // namespace tilecade
