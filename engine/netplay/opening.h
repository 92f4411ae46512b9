#pragma once

#include "contract/game_kind.h"

namespace tilecade::net {

/// Everything that decides how a game begins.
struct GameSetup {
    /// With the players' forms.
    LevelSchema level;
    quint64 seed = 0;
    int players = 1;

    bool operator==(const GameSetup&) const = default;
};

/// A game at tick 0, ready to be shown and started.
struct Opening {
    /// Takes long for a large level, and may run on any thread.
    static Result<Opening> prepare(const GameSetup& setup);

    GameSetup setup;
    /// The setup's level as it is sent.
    QByteArray levelText;
    std::shared_ptr<const Game> game;
};

} // namespace tilecade::net
