#pragma once

#include "netplay/event_filter.h"
#include "netplay/messages.h"
#include "netplay/opening.h"
#include "replay/replay.h"

#include <deque>

namespace tilecade::net {

/// A game twice over: confirmed, as far as every player's buttons are final, and predicted from there to the
/// present on the guess that the others keep holding what they last held.
class RollbackRun {
public:
    static Result<RollbackRun> start(const LevelSchema& level, quint64 seed, int players, int localPlayer);
    RollbackRun(const Opening& opening, int localPlayer);

    const LevelSchema& level() const { return m_level; }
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
    /// Makes it final that the player held these buttons, from where their track ends up to a tick.
    void fillUntil(int player, int end, Buttons buttons);
    /// The local player's buttons that are not final yet.
    Track pending() const;

    /// Settles, then runs the present tick.
    void play(Buttons local);
    /// Confirms what has become final, and rolls back if a guess was wrong.
    void settle();
    /// Before the first play(): confirms some ticks without events. False while there are more.
    bool catchUp(int mostTicks);

    /// From now on it is called after each confirmed tick, up to the one in which the status changes.
    void watch(std::function<void(const Game&)> watcher) { m_watcher = std::move(watcher); }
    std::vector<Event> takeEvents() { return m_events.take(); }
    /// The latest of the confirmed checksums, which are taken at even intervals and at the end.
    Checkpoint checkpoint() const { return m_checkpoints.back(); }
    /// False too if this run has no checksum for that tick.
    bool contradicts(const Checkpoint& other) const;
    /// The confirmed part, up to where the status changed.
    Replay replay() const;
    /// The length of replay().
    int playedTicks() const { return m_playedTicks; }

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
    std::function<void(const Game&)> m_watcher;
};

} // namespace tilecade::net
