#pragma once

#include "contract/game.h"
#include "contract/play_traits.h"

#include <QStringList>

namespace tilecade {

/// The game has ended in a way that leaves it to the player what comes next.
bool waitsForPlayer(const Game& game, const PlayTraits& traits);

/// A headline for a game that has ended. Players without a name are called by their number.
QString describeOutcome(const Game& game, const QStringList& names = {});

} // namespace tilecade
