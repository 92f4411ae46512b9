#pragma once

#include "netplay/messages.h"

namespace tilecade::net {

/// Stands between a host and its one link to a relay, and shows it a link to each guest.
class RoomTunnel final : public Endpoint, public Link {
public:
    RoomTunnel(Link& link, QString room, Time now) : m_link(link), m_room(std::move(room)), m_heardAt(now) {}

    /// Before anything else.
    void attach(Endpoint& host) { m_host = &host; }
    bool hasRoom() const { return m_hasRoom; }
    std::optional<Cause> endCause() const { return m_endCause; }

    void connected(PeerId peer, const QString& origin, Time now) override;
    void received(PeerId peer, const QByteArray& packet, Delivery delivery, Time now) override;
    void disconnected(PeerId peer, std::optional<Cause> cause, Time now) override;
    void poll(Time now) override;
    void leave() override { end(Cause::HostLeft); }

    void send(PeerId peer, const QByteArray& packet, Delivery delivery) override;
    void close(PeerId peer, Cause cause) override;

private:
    void tell(const Message& message, Delivery delivery);
    Cause causeOfSilence() const { return m_relay ? Cause::RelayLost : Cause::Unreachable; }
    void end(Cause cause);

    Link& m_link;
    QString m_room;
    Endpoint* m_host = nullptr;
    std::optional<PeerId> m_relay;
    bool m_hasRoom = false;
    std::optional<Cause> m_endCause;
    Time m_heardAt;
    Time m_pingedAt{};
};

} // namespace tilecade::net
