#pragma once

#include "adventure/body.h"

namespace tilecade::adventure {

/// One player.
struct Adventurer {
    Body body;
    int form = 0;
    /// Where it comes back after a death, until a checkpoint is reached.
    QPoint home;
    bool hasShield = false;
    int safeUntil = 0;
    /// 0 while alive.
    int diedAt = 0;
    /// Away from a network game.
    bool isAbsent = false;
    /// The conveyor, moving platform or lift that it stands on.
    Symbol carrier = emptySymbol;

    bool isAlive() const { return diedAt == 0; }
    bool isOnField() const { return isAlive() && !isAbsent; }
};

} // namespace tilecade::adventure
