#pragma once

#include "netplay/event_filter.h"
#include "netplay/messages.h"
#include "replay/replay.h"

#include <deque>

namespace tilecade::net {

/// A game twice over: confirmed, as far as every player's buttons are final, and predicted from there to the
/// present on the guess that the others keep holding what they last held.
class RollbackRun {
public:
    static Result<RollbackRun> start(const LevelSchema& level, quint64 seed, int players, int localPlayer);

    const Game& predicted() const { return *m_predicted; }
    const Game& confirmed() const { return *m_confirmed; }
    int players() const { return static_cast<int>(m_tracks.size()); }
    int localPlayer() const { return m_localPlayer; }
    quint64 seed() const { return m_seed; }
    /// The present. It goes on while a predicted ending stands still.
    int tick() const { return m_confirmed->tick() + static_cast<int>(m_guesses.size()); }

    /// The final buttons.
    const QList<Track>& tracks() const { return m_tracks; }
    int known(int player) const { return static_cast<int>(m_tracks[player].size()); }
    /// Adds what is new of some final buttons. Nothing, if they would leave a gap.
    void extend(int player, int first, std::span<const Buttons> buttons);
    /// Makes it final that the player held nothing up to a tick.
    void releaseUntil(int player, int end);
    /// The local player's buttons that are not final yet.
    Track pending() const;

    /// Settles, then runs the present tick.
    void play(Buttons local);
    /// Confirms what has become final, and rolls back if a guess was wrong.
    void settle();
    /// Before the first play(): confirms some ticks without events. False while there are more.
    bool catchUp(int mostTicks);

    std::vector<Event> takeEvents() { return m_events.take(); }
    /// The latest of the confirmed checksums, which are taken at even intervals and at the end.
    Checkpoint checkpoint() const { return m_checkpoints.back(); }
    /// False too if this run has no checksum for that tick.
    bool contradicts(const Checkpoint& other) const;
    /// The confirmed part, up to where the status changed.
    Replay replay() const;

private:
    RollbackRun(LevelSchema level, quint64 seed, std::unique_ptr<Game> game, int players, int localPlayer);

    Inputs bestInputs(int tick, Buttons local) const;
    bool canConfirm() const;
    void confirmTick();
    void predictTick(const Inputs& inputs);

    LevelSchema m_level;
    quint64 m_seed;
    int m_localPlayer;
    QList<Track> m_tracks;
    std::unique_ptr<Game> m_confirmed;
    std::unique_ptr<Game> m_predicted;
    /// What the prediction ran on, from the confirmed tick to the present.
    std::deque<Inputs> m_guesses;
    std::deque<Checkpoint> m_checkpoints;
    int m_playedTicks = 0;
    EventFilter m_events;
};

} // namespace tilecade::net
