#pragma once

#include "netplay/gate.h"
#include "netplay/host_game.h"
#include "netplay/parcel_sender.h"

namespace tilecade::net {

/// The authority of a session: who is in, what is played, and what each guest is told.
class Host final : public Participant {
    Q_DECLARE_TR_FUNCTIONS(Host)

public:
    Host(Link& link, const Identity& identity);

    Result<> setLevel(const LevelSchema& level);
    void setLevel(const SharedLevel& level);
    /// For the next game.
    void setSeed(quint64 seed) { m_seed = seed; }
    /// Prepares nextGame() with this seed, and starts it.
    Result<> start(quint64 seed, Time now);
    /// `opening` must be that of nextGame().
    void start(const Opening& opening, Time now);
    void returnToLobby();

    Roster roster() const override;
    const std::optional<SharedLevel>& level() const override { return m_level; }
    std::optional<GameSetup> nextGame() const override;
    void setForm(const QString& form) override { m_attendees.front().choice = form; }
    RollbackRun* run() override { return m_game ? &m_game->run() : nullptr; }
    Round round() const override { return m_round; }
    void step(Buttons buttons, Time now) override;
    bool isWaiting() const override { return m_game && m_game->isWaiting(); }

    void connected(PeerId peer, const QString& origin, Time now) override
    {
        m_gate.arrive(peer, origin, now);
    }
    void received(PeerId peer, const QByteArray& packet, Delivery delivery, Time now) override;
    void disconnected(PeerId peer, std::optional<Cause> cause, Time now) override;
    void poll(Time now) override;
    void leave() override;

private:
    struct Connection {
        Connection(PeerId id, Time now) : peer(id), heardAt(now) {}

        PeerId peer;
        Time heardAt;
        RateLimit packets = RateLimit::forGuest();
        RateLimit pongs{10, 3};
        ParcelSender parcels = {};
        bool needsLevel = true;
        bool needsGame = true;
        bool needsRoster = true;
        int restores = 0;
    };

    struct Attendee {
        Member member;
        QString choice = {};
        /// None for the host, and for one who is out.
        std::optional<Connection> connection = {};
    };

    // host.cpp: the lobby.
    Attendee* attendeeAt(PeerId peer);
    void consider(const Gate::Applicant& applicant, Time now);
    void drop(Attendee& attendee, Cause cause);
    /// Forgets those who are out and hold no seat; in the lobby, deals the seats anew.
    void tidy();

    // host_traffic.cpp: the packets of those who are in.
    bool handle(Attendee& attendee, const Message& message, Time now);
    void sendParcels(Attendee& attendee, Time now);
    void sendRosters(Time now);
    void sendFrames(Time now);

    Link& m_link;
    Gate m_gate;
    /// The host first.
    std::vector<Attendee> m_attendees;
    std::optional<SharedLevel> m_level;
    std::optional<HostGame> m_game;
    Round m_round = 0;
    quint64 m_seed = 0;
    /// For all guests together, which keeps a host within a relay's limits.
    RateLimit m_chunks{200, 100};
    /// Without pings.
    Roster m_sentRoster;
    Time m_rosterSentAt{};
};

} // namespace tilecade::net
