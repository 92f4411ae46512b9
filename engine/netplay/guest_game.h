#pragma once

#include "netplay/pace.h"
#include "netplay/rollback_run.h"

namespace tilecade::net {

/// A guest's side of one game.
class GuestGame {
public:
    /// Fails unless the parcel's level can be played by its players.
    static Result<GuestGame> from(const GameParcel& parcel);

    RollbackRun& run() { return m_run; }
    const RollbackRun& run() const { return m_run; }
    Round round() const { return m_round; }
    bool isWaiting() const;
    /// A frame has brought all the buttons that the host had.
    bool isUpToDate() const { return m_isUpToDate; }
    /// A confirmed checksum differs from the host's.
    bool isAstray() const { return m_isAstray; }

    void step(Buttons buttons, Time now);
    void poll(Time now);
    /// False for what no host would send.
    bool accept(const Frame& frame, Time roundTrip, Time now);
    std::optional<Presses> pressesDue(Time now);

private:
    GuestGame(Round round, RollbackRun run) : m_round(round), m_run(std::move(run)) {}

    int roomToPredict() const;
    void compareChecksums();

    Round m_round;
    RollbackRun m_run;
    Pace m_pace;
    int m_hostTick = 0;
    bool m_isUpToDate = false;
    /// The host's, until the run has got that far.
    std::optional<Checkpoint> m_expected;
    bool m_isAstray = false;
    Buttons m_held;
    bool m_hasNews = true;
    std::optional<Time> m_steppedAt;
    Time m_sentAt{};
};

} // namespace tilecade::net
