#pragma once

#include "net/address.h"
#include "netplay/link.h"

#include <map>
#include <memory>
#include <vector>

// ENet's header would bring the system's socket headers and their macros.
struct _ENetEvent; // NOLINT(bugprone-reserved-identifier)
struct _ENetHost;  // NOLINT(bugprone-reserved-identifier)

namespace tilecade::net {

Time steadyTime();

/// One UDP socket and its ENet connections.
class EnetLink final : public Link {
public:
    /// Null if the port cannot be opened.
    static std::unique_ptr<EnetLink> listen(Address address, int mostPeers);
    /// It takes no connection but this one. Null if there is no socket to be had.
    static std::unique_ptr<EnetLink> connect(Address address);
    /// Sends what is queued, such as a close(), once and without waiting for an answer.
    ~EnetLink() override;
    Q_DISABLE_COPY_MOVE(EnetLink)

    Address address() const;
    qintptr socket() const;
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

    explicit EnetLink(_ENetHost* host);

    void dispatch(const _ENetEvent& event, Endpoint& endpoint, Time now);

    _ENetHost* m_host;
    std::vector<Slot> m_slots;
    std::map<PeerId, size_t> m_slotOfPeer;
    /// Closed for their backlog; the endpoint is still to be told.
    std::vector<PeerId> m_overrun;
    PeerId m_lastId = 0;
};

} // namespace tilecade::net
