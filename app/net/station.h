#pragma once

#include "net/enet_link.h"
#include "netplay/host.h"
#include "netplay/room_tunnel.h"

namespace tilecade::net {

/// A host or a guest together with its socket. It needs no event loop: its owner calls service().
class Station final : private Link {
public:
    static std::unique_ptr<Station> hostAt(Address address, const Identity& identity);
    static std::unique_ptr<Station> hostRoom(const QString& relay, const QString& room,
                                             const Identity& identity);
    static std::unique_ptr<Station> join(const QString& address, const QString& room,
                                         const Identity& identity);
    ~Station() override;
    Q_DISABLE_COPY_MOVE(Station)

    Participant& participant() const { return *m_participant; }
    /// Null for a guest.
    Host* host() const { return m_host; }
    /// Null while a name is looked up, and after hangUp().
    const EnetLink* link() const { return m_link.get(); }
    QStringList addresses() const { return m_addresses; }
    QString room() const { return m_room; }
    /// The port is open, the room is made, or the guest is in.
    bool isEstablished() const;
    std::optional<Cause> endCause() const;

    void service();
    void step(Buttons buttons);
    /// Tells the others, and closes the socket.
    void hangUp();

private:
    Station() = default;

    void makeHost(Link& link, const Identity& identity);
    void dial(const QString& address, const QString& room, const Identity& identity);
    void finishLookUp();
    Endpoint& endpoint() const;

    void send(PeerId peer, const QByteArray& packet, Delivery delivery) override;
    void close(PeerId peer, Cause cause) override;

    std::unique_ptr<EnetLink> m_link;
    std::unique_ptr<RoomTunnel> m_tunnel;
    std::unique_ptr<Participant> m_participant;
    Host* m_host = nullptr;
    std::future<std::optional<Address>> m_lookUp;
    std::optional<Cause> m_failure;
    QStringList m_addresses;
    QString m_room;
};

} // namespace tilecade::net
