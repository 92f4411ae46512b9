#pragma once

#include "contract/analysis_hooks.h"

namespace tilecade {

std::optional<Solution> refuteAdventure(const LevelSchema& level, const Budget& budget);
/// Its `stood` is of the level's floors and leaves out a partner's head. A player who overhangs an edge
/// stands in the cell beyond it.
std::optional<ReachBound> boundAdventure(const LevelSchema& level, const Budget& budget);
/// Nothing for two players: one of them may still win while the other is stuck.
std::optional<TrapSuspects> suspectAdventureTraps(const LevelSchema& level, const Budget& budget);

} // namespace tilecade
