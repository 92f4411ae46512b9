#pragma once

#include "contract/game_kind.h"

namespace tilecade {

/// The line that the centre of each fireball runs along. Fireballs that share one get it once.
QList<Path> fireballPaths(const LevelSchema& level);

/// A running jump to either side from a cell, traced at the player's feet. None where the player does not
/// fit.
QList<Path> jumpArcs(const LevelSchema& level, QPoint cell);

} // namespace tilecade
