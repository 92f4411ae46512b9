#pragma once

#include "contract/analysis_hooks.h"

namespace tilecade {

std::optional<Solution> refuteAdventure(const LevelSchema&, const Budget&);
std::optional<ReachBound> boundAdventure(const LevelSchema&, const Budget&);
std::optional<Traps> findAdventureTraps(const LevelSchema&, const Budget&);

} // namespace tilecade
