#pragma once

#include "contract/game_kind.h"

namespace tilecade {

/// Everything needed to run a game again, for any game.
struct Replay {
    LevelSchema level;
    quint64 seed = 0;
    /// One for each player.
    QList<InputScript> scripts = {InputScript()};

    int players() const { return static_cast<int>(scripts.size()); }
    /// The game at tick 0.
    Result<std::unique_ptr<Game>> start() const;
    int ticks() const;
    Inputs inputsAt(int tick) const;
    /// Records one more tick.
    void append(const Inputs& inputs);
    void truncate(int length);

    bool operator==(const Replay&) const = default;
};

/// Steps a game until the replay ends or the status changes, calling `afterTick` each time.
void runReplay(Game& game, const Replay& replay, const std::function<void(const Game&)>& afterTick = {});

/// Where the players went in a run.
struct Trail {
    /// Where one player went.
    struct Track {
        /// A new line begins wherever the player was moved: by a respawn, or round the board's edge.
        QList<Path> lines;
        /// Where a life was lost.
        QList<QPointF> deaths;
    };

    /// Every place of the first player, without breaks.
    Path path;
    Status end = Status::Playing;
    /// One for each player.
    QList<Track> tracks = {};
};

/// Empty if the level does not start.
Trail traceReplay(const Replay& replay);
/// Asks `mayContinue` before each tick, and stops at the first no.
Trail traceReplayWhile(const Replay& replay, const std::function<bool(int tick)>& mayContinue);

} // namespace tilecade
