#pragma once

#include "netplay/parcel_loader.h"
#include "netplay/participant.h"

namespace tilecade::net {

/// A player who joins. It speaks to a relay as it does to a host.
class Guest final : public Participant {
public:
    /// `room` is empty for a direct host.
    Guest(Link& link, Identity identity, QString room, Time now, Executor executor = runAtOnce);

    bool hasLobby() const override { return !m_roster.members.isEmpty() && !m_loader.isLoadingLevel(); }
    Roster roster() const override;
    const std::optional<SharedLevel>& level() const override { return m_level; }
    std::optional<GameSetup> nextGame() const override;
    std::optional<Loading> loading() const override;
    void setForm(const QString& form) override { m_unsentForm = form.left(longestWord); }
    void setReady(bool isReady) override { m_unsentReadiness = isReady; }
    std::optional<Cause> endCause() const override { return m_endCause; }
    RollbackRun* run() override { return m_game ? &m_game->run() : nullptr; }
    Round round() const override { return m_game ? m_game->round() : 0; }
    void step(Buttons buttons, Time now) override;
    bool isWaiting() const override { return isLoadingGame() || (m_game && m_game->isWaiting()); }
    bool work() override;
    /// How often this game had to be taken from the host again.
    int restores() const { return m_restores; }

    void connected(PeerId peer, const QString& origin, Time now) override;
    void received(PeerId peer, const QByteArray& packet, Delivery delivery, Time now) override;
    void disconnected(PeerId peer, std::optional<Cause> cause, Time now) override;
    void poll(Time now) override;
    void leave() override { end(Cause::GuestLeft); }

private:
    bool handle(const Message& message, Time now);
    bool collect(const Chunk& chunk);
    void open(const Parcel& parcel);
    void takeLoaded();
    bool isLoadingGame() const { return m_loader.isLoadingGame() || m_catchingUp; }
    /// The game that the host is talking about, or null.
    GuestGame* latestGame();
    void sendPresses(Time now);
    void send(const Message& message, Delivery delivery);
    Cause causeOfSilence() const;
    void end(Cause cause);

    Link& m_link;
    Identity m_identity;
    QString m_room;
    std::optional<PeerId> m_peer;
    std::optional<Cause> m_endCause;
    bool m_hasAnswered = false;
    Time m_heardAt;
    bool m_isStalled = false;
    Time m_pingedAt{};
    std::optional<Time> m_roundTrip;

    Roster m_roster;
    std::optional<QString> m_unsentForm;
    std::optional<bool> m_unsentReadiness;
    std::optional<SharedLevel> m_level;
    QByteArray m_parcel;
    int m_parcelPercent = 0;
    quint32 m_chunks = 0;
    ParcelLoader m_loader;
    std::optional<GuestGame> m_game;
    /// Loaded, and takes the place of m_game once it has run the ticks that went by meanwhile.
    std::optional<GuestGame> m_catchingUp;
    int m_restores = 0;
    bool m_awaitsRestore = false;
};

} // namespace tilecade::net
