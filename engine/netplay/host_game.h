#pragma once

#include "netplay/rollback_run.h"

namespace tilecade::net {

/// The host's side of one game. It decides whose buttons are final.
class HostGame {
public:
    HostGame(Round round, QByteArray levelText, RollbackRun run, Time now);

    RollbackRun& run() { return m_run; }
    Round round() const { return m_round; }
    /// The first tick waits for the guests to show the game.
    bool isWaiting() const;
    void stopWaitingFor(int seat) { m_seats[seat].isReady = true; }
    /// The player is off the field until somebody in that seat has the game on screen again.
    void vacate(int seat) { m_seats[seat].isVacant = true; }

    void step(Buttons buttons, Time now);
    void poll(Time now);
    /// False for what no guest would send.
    bool accept(int seat, const Presses& presses);
    /// The game so far, for a guest who starts, rejoins or went astray.
    GameParcel parcelFor(int seat);
    std::optional<Frame> frameDue(int seat, Time now);

private:
    struct Seat {
        bool isReady = false;
        bool isVacant = false;
        /// The host's tick when buttons last came.
        int steeredAt = 0;
        /// What the guest last said that it has. Empty until then.
        QList<int> known = {};
        Time sentAt{};
        /// Somebody else's buttons changed since then, so the guest's prediction is wrong.
        bool hasNews = false;
    };

    void noteChanges(int player, int from);

    Round m_round;
    QByteArray m_levelText;
    RollbackRun m_run;
    QList<Seat> m_seats;
    Time m_steppedAt;
};

} // namespace tilecade::net
