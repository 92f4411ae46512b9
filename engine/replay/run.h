#pragma once

#include "contract/resolved_level.h"
#include "replay/replay.h"

#include <QDeadlineTimer>

#include <map>

namespace tilecade {

/// 0 for a game whose seed is fixed, and otherwise a random one.
quint64 seedForNewRun(const GameKind& kind);

/// A game together with its recording. It is either played, which records, or watched, which can seek.
class Run {
public:
    /// At tick 0 of the replay; give it one without inputs to play from the start.
    static Result<Run> start(const Replay& replay);
    /// The same for a level that has been checked already, with a script for each player.
    static Result<Run> startOn(const ResolvedLevel& level, quint64 seed, const QList<InputScript>& scripts);
    /// A run at the same moment, which another thread may use.
    Run clone() const;

    const Game& game() const { return *m_game; }
    /// It ends where the status changed.
    const Replay& replay() const { return m_replay; }

    /// One tick with live buttons. Whatever was recorded after this moment is dropped.
    void play(const Inputs& inputs);
    /// One tick from the recording, or of the ending after it. False when there is nothing more to see.
    bool watch();
    bool isAtEnd() const;
    /// Goes to a tick of the recording.
    void seek(int tick);
    /// The same, but false if the deadline came first. The next call goes on from where this one stopped.
    bool seekUntil(int tick, QDeadlineTimer deadline);

    /// How many copies of the game are kept for seeking. The larger the board, the fewer there may be.
    int snapshotCount() const { return static_cast<int>(m_snapshots.size()); }

private:
    Run(Replay replay, std::unique_ptr<Game> game, int mostSnapshots);

    void takeSnapshot();

    Replay m_replay;
    std::unique_ptr<Game> m_game;
    /// By tick: one at each multiple of the interval, so that a seek never starts far back, and a few before
    /// the last seek's target, so that a small step back is quick.
    std::map<int, std::shared_ptr<const Game>> m_snapshots;
    int m_snapshotInterval;
    int m_mostSnapshots;
};

} // namespace tilecade
