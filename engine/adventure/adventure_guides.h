#pragma once

#include "contract/game_kind.h"

namespace tilecade::adventure {

/// Where fireballs, monsters and cannonballs go.
QList<Path> dangerPaths(const LevelSchema& level);
/// A running jump to either side in the hero's form, traced at the feet.
QList<Path> jumpsFrom(const LevelSchema& level, QPoint cell);
QList<PieceGuide> pieceGuidesOf(const LevelSchema& level);

} // namespace tilecade::adventure
