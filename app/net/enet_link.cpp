#include "net/enet_link.h"

#include "netplay/bounds.h"

#include <utility>

#include <enet/enet.h>

namespace tilecade::net {

namespace {

/// A channel for each Delivery.
constexpr size_t enetChannels = 2;
constexpr int udpAndIpHeaderBytes = 28;
constexpr size_t largestBacklog = size_t{256} * 1024;
/// What a queued packet costs beside its bytes.
constexpr size_t backlogPerPacket = 128;
/// Later than the protocol's own limits, which give the better message.
constexpr enet_uint32 enetTimeoutMs = 6000;

ENetHost* createEnetHost(const ENetAddress* address, int mostPeers)
{
    ENetHost* host = startEnet() ? enet_host_create(address, mostPeers, enetChannels, 0, 0) : nullptr;
    if (host) {
        // ENet discards what is larger still, without a word. Up to here the sender is told.
        host->maximumPacketSize = size_t{4} * largestPacket;
        host->maximumWaitingData = largestBacklog;
    }
    return host;
}

} // namespace

Time steadyTime()
{
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

std::unique_ptr<EnetLink> EnetLink::listen(Address address, int mostPeers)
{
    const ENetAddress local{address.host, address.port};
    ENetHost* host = createEnetHost(&local, mostPeers);
    return std::unique_ptr<EnetLink>(host ? new EnetLink(host) : nullptr);
}

std::unique_ptr<EnetLink> EnetLink::connect(Address address)
{
    std::unique_ptr<EnetLink> link = listen(address.isLoopback() ? Address::loopback(0) : Address(), 1);
    const ENetAddress remote{address.host, address.port};
    if (!link || !enet_host_connect(link->m_host, &remote, enetChannels, 0))
        return nullptr;
    link->flush();
    return link;
}

EnetLink::EnetLink(ENetHost* host) : m_host(host), m_slots(host->peerCount) {}

EnetLink::~EnetLink()
{
    flush();
    enet_host_destroy(m_host);
}

Address EnetLink::address() const
{
    return {m_host->address.host, m_host->address.port};
}

qintptr EnetLink::socket() const
{
    return static_cast<qintptr>(m_host->socket);
}

qint64 EnetLink::bytesSent() const
{
    return m_host->totalSentData + qint64{udpAndIpHeaderBytes} * m_host->totalSentPackets;
}

qint64 EnetLink::bytesReceived() const
{
    return m_host->totalReceivedData + qint64{udpAndIpHeaderBytes} * m_host->totalReceivedPackets;
}

void EnetLink::wait(Time longest) const
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(m_host->socket, &condition, static_cast<enet_uint32>(longest.count()));
}

void EnetLink::deliver(Endpoint& endpoint)
{
    // An error is one bad datagram, such as an oversized one, or one peer without a route: the others go on.
    ENetEvent event;
    const bool hasEvent = enet_host_service(m_host, &event, 0) > 0;
    const Time now = steadyTime();
    if (hasEvent)
        dispatch(event, endpoint, now);
    while (enet_host_check_events(m_host, &event) > 0)
        dispatch(event, endpoint, now);
    for (const PeerId peer : std::exchange(m_overrun, {}))
        endpoint.disconnected(peer, Cause::TimedOut, now);
}

void EnetLink::dispatch(const ENetEvent& event, Endpoint& endpoint, Time now)
{
    const auto index = static_cast<size_t>(event.peer - m_host->peers);
    Slot& slot = m_slots[index];
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        const QByteArray packet(reinterpret_cast<const char*>(event.packet->data),
                                static_cast<qsizetype>(event.packet->dataLength));
        enet_packet_destroy(event.packet);
        if (slot.id != 0)
            endpoint.received(slot.id, packet,
                              event.channelID == 0 ? Delivery::Reliable : Delivery::Unreliable, now);
        return;
    }

    if (const PeerId gone = std::exchange(slot.id, 0); gone != 0) {
        m_slotOfPeer.erase(gone);
        endpoint.disconnected(gone, causeFromNumber(event.data), now);
    }
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        enet_peer_timeout(event.peer, 0, enetTimeoutMs, enetTimeoutMs);
        // Else ENet takes jitter for congestion, and drops unreliable packets itself.
        enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        slot.id = ++m_lastId;
        m_slotOfPeer[slot.id] = index;
        endpoint.connected(slot.id, Address{event.peer->address.host}.hostText(), now);
    }
}

void EnetLink::flush()
{
    enet_host_flush(m_host);
}

void EnetLink::send(PeerId peer, const QByteArray& packet, Delivery delivery)
{
    const auto found = m_slotOfPeer.find(peer);
    if (found == m_slotOfPeer.end())
        return;
    size_t& backlog = m_slots[found->second].backlog;
    if (backlog > largestBacklog) {
        close(peer, Cause::TimedOut);
        m_overrun.push_back(peer);
        return;
    }
    const bool isReliable = delivery == Delivery::Reliable;
    ENetPacket* queued =
        enet_packet_create(packet.constData(), packet.size(),
                           isReliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (!queued)
        return;
    backlog += queued->dataLength + backlogPerPacket;
    queued->userData = &backlog;
    queued->freeCallback = [](ENetPacket* done) {
        *static_cast<size_t*>(done->userData) -= done->dataLength + backlogPerPacket;
    };
    if (enet_peer_send(&m_host->peers[found->second], isReliable ? 0 : 1, queued) != 0)
        enet_packet_destroy(queued);
}

void EnetLink::close(PeerId peer, Cause cause)
{
    const auto entry = m_slotOfPeer.extract(peer);
    if (entry.empty())
        return;
    m_slots[entry.mapped()].id = 0;

    enet_peer_disconnect(&m_host->peers[entry.mapped()], static_cast<enet_uint32>(cause));
}

} // namespace tilecade::net
