#pragma once

#include "contract/game_kind.h"

namespace tilecade {

// What comes with the game besides its rules.

QList<BuiltInPack> bomberPacks();
QList<EventSound> bomberSounds();
QList<Achievement> bomberAchievements();

} // namespace tilecade
