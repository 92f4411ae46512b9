#pragma once

#include "contract/game.h"

#include <QStringList>

namespace tilecade {

/// A headline for a game that has ended. Players without a name are called by their number.
QString describeOutcome(const Game& game, const QStringList& names = {});

} // namespace tilecade
