#pragma once

#include "schema/level_schema.h"

namespace tilecade::test {

/// A level as an editor sees it: one of some finished levels after two to four careless edits, such as a lava
/// lake, a rubbed-out platform, a low roof, a pillar, a coin in the air or a few fireballs. It has no errors,
/// and may or may not be winnable.
LevelSchema halfFinishedLevel(const Pack& finished, quint64 seed);

/// The campaign's levels, each also mirrored.
Pack finishedPlatformerLevels();
/// The built-in levels, each also mirrored.
Pack finishedAdventureLevels();

} // namespace tilecade::test
