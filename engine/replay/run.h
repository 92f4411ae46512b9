#pragma once

#include "replay/replay.h"

namespace tilecade {

/// A game together with its recording. It is either played, which records, or watched, which can seek.
class Run {
public:
    /// At tick 0 of the replay; give it one without inputs to play from the start.
    static Result<Run> start(const Replay& replay);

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

private:
    Run(Replay replay, std::unique_ptr<Game> game);

    Replay m_replay;
    std::unique_ptr<Game> m_game;
    /// Copies of the game at even intervals, so that a seek never starts far back.
    std::vector<std::unique_ptr<Game>> m_snapshots;
    int m_snapshotInterval;
};

} // namespace tilecade
