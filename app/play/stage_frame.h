#pragma once

#include "contract/game.h"

namespace tilecade {

/// One moment of a game, with what is shown around it.
struct StageFrame {
    const Game& game;
    /// How far time has gone from the game's last tick to its next.
    double fraction = 1;
    /// On the clock.
    int ticks = 0;
    bool isRunning = true;
    bool isWatched = false;
    std::optional<int> deaths = std::nullopt;
    const Game* ghost = nullptr;
    /// Until the game starts.
    int countdownTicks = 0;
    QList<Caption> captions = {};
};

} // namespace tilecade
