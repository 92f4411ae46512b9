#pragma once

#include "contract/achievement.h"

namespace tilecade {

/// Those of each game that is registered at the first call, then those for all games. This is the order of
/// the screen.
const QList<Achievement>& achievements();
/// Null if there is none.
const Achievement* findAchievement(const QString& id);

} // namespace tilecade
