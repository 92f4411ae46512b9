#pragma once

#include "net/wildcard_socket.h"
#include "netplay/link.h"

#include <list>
#include <map>
#include <memory>
#include <vector>

// ENet's header would bring the system's socket headers and their macros.
struct _ENetEvent; // NOLINT(bugprone-reserved-identifier)
struct _ENetHost;  // NOLINT(bugprone-reserved-identifier)
struct _ENetPeer;  // NOLINT(bugprone-reserved-identifier)

namespace tilecade::net {

Time steadyTime();

/// One UDP port and its ENet connections.
class EnetLink final : public Link {
public:
    /// Null if the port cannot be opened.
    static std::unique_ptr<EnetLink> listen(Address address, int mostPeers);
    /// It takes no connection but this one. Null if there is no socket to be had.
    static std::unique_ptr<EnetLink> connect(Address address);
    /// Sends what is queued, such as a close(), once and without waiting for an answer.
    ~EnetLink() override;
    Q_DISABLE_COPY_MOVE(EnetLink)

    Address address() const { return m_address; }
    /// A link on all addresses has several, and deliver() may change them.
    QList<qintptr> sockets() const;
    /// With the UDP and IP headers.
    qint64 bytesSent() const;
    qint64 bytesReceived() const;

    /// Returns when a datagram is there, or the time is up.
    void wait(Time longest) const;
    /// Hands over what has arrived.
    void deliver(Endpoint& endpoint);
    /// Puts what was sent on the wire.
    void flush();

    void send(PeerId peer, const QByteArray& packet, Delivery delivery) override;
    void close(PeerId peer, Cause cause) override;

private:
    /// Goes with the ENet peer of the same index.
    struct Slot {
        /// 0 unless the endpoint knows of it.
        PeerId id = 0;
        /// Queued for it, or not yet acknowledged.
        size_t backlog = 0;
    };

    /// One socket.
    struct Listener {
        /// Before the host, whose packets point to them.
        std::vector<Slot> peerSlots;
        std::unique_ptr<_ENetHost, void (*)(_ENetHost*)> host;

        bool hasPeers() const;
    };

    EnetLink(Address address, int mostPeers) : m_address(address), m_mostPeers(mostPeers) {}

    /// Null if that fails. Without an address its socket is not bound yet.
    _ENetHost* addListener(std::optional<Address> address);
    /// Gives one of the wildcard's addresses a socket of its own, unless it has one.
    void listenAt(quint32 host);
    void dispatch(const _ENetEvent& event, Endpoint& endpoint, Time now);

    Address m_address;
    size_t m_mostPeers;
    /// Null unless it listens on all addresses.
    std::unique_ptr<WildcardSocket> m_wildcard;
    std::list<Listener> m_listeners;
    std::map<PeerId, _ENetPeer*> m_peers;
    /// Closed for their backlog; the endpoint is still to be told.
    std::vector<PeerId> m_overrun;
    PeerId m_lastId = 0;
};

} // namespace tilecade::net
