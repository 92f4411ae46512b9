#include "net/enet_link.h"

#include "netplay/bounds.h"

#include <algorithm>
#include <span>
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
/// Addresses with a socket of their own. Loopback alone has millions.
constexpr size_t mostListeners = 32;
/// Those of the interfaces that get theirs before anybody calls.
constexpr int mostEagerListeners = 4;

} // namespace

Time steadyTime()
{
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

std::unique_ptr<EnetLink> EnetLink::listen(Address address, int mostPeers)
{
    std::unique_ptr<EnetLink> link(new EnetLink(address, mostPeers));
    if (address.host != ENET_HOST_ANY) {
        const ENetHost* host = link->addListener(address);
        if (!host)
            return nullptr;
        link->m_address.port = host->address.port;
        return link;
    }
    link->m_wildcard = WildcardSocket::open(address.port);
    if (!link->m_wildcard)
        return nullptr;
    link->m_address.port = link->m_wildcard->port();
    // At any other address the first datagram is lost, and ENet repeats it after half a second.
    for (const Address& usual : localAddresses(0).mid(0, mostEagerListeners))
        link->listenAt(usual.host);
    return link;
}

std::unique_ptr<EnetLink> EnetLink::connect(Address address)
{
    std::unique_ptr<EnetLink> link(new EnetLink(address.isLoopback() ? Address::loopback(0) : Address(), 1));
    ENetHost* host = link->addListener(link->m_address);
    const ENetAddress remote{address.host, address.port};
    if (!host || !enet_host_connect(host, &remote, enetChannels, 0))
        return nullptr;
    link->m_address.port = host->address.port;
    link->flush();
    return link;
}

EnetLink::~EnetLink()
{
    flush();
}

bool EnetLink::Listener::hasPeers() const
{
    return std::ranges::any_of(std::span(host->peers, host->peerCount), [](const ENetPeer& peer) {
        return peer.state != ENET_PEER_STATE_DISCONNECTED;
    });
}

ENetHost* EnetLink::addListener(std::optional<Address> address)
{
    const ENetAddress local{address.value_or(Address()).host, address.value_or(Address()).port};
    ENetHost* host =
        startEnet() ? enet_host_create(address ? &local : nullptr, m_mostPeers, enetChannels, 0, 0) : nullptr;
    if (!host)
        return nullptr;
    // ENet discards what is larger still, without a word. Up to here the sender is told.
    host->maximumPacketSize = size_t{4} * largestPacket;
    host->maximumWaitingData = largestBacklog;
    m_listeners.push_back({std::vector<Slot>(m_mostPeers), {host, enet_host_destroy}});
    for (size_t index = 0; index < m_mostPeers; ++index)
        host->peers[index].data = &m_listeners.back().peerSlots[index];
    return host;
}

void EnetLink::listenAt(quint32 host)
{
    if (std::ranges::any_of(m_listeners,
                            [host](const Listener& each) { return each.host->address.host == host; }))
        return;
    if (m_listeners.size() == mostListeners) {
        const auto unused = std::ranges::find_if_not(m_listeners, &Listener::hasPeers);
        if (unused == m_listeners.end())
            return;
        m_listeners.erase(unused);
    }
    ENetHost* added = addListener(std::nullopt);
    if (!added)
        return;
    added->address = {host, m_address.port};
    if (!m_wildcard->share(static_cast<qintptr>(added->socket), host))
        m_listeners.pop_back();
}

QList<qintptr> EnetLink::sockets() const
{
    QList<qintptr> all;
    if (m_wildcard)
        all.append(m_wildcard->socket());
    for (const Listener& listener : m_listeners)
        all.append(static_cast<qintptr>(listener.host->socket));
    return all;
}

qint64 EnetLink::bytesSent() const
{
    qint64 bytes = 0;
    for (const Listener& listener : m_listeners)
        bytes += listener.host->totalSentData + qint64{udpAndIpHeaderBytes} * listener.host->totalSentPackets;
    return bytes;
}

qint64 EnetLink::bytesReceived() const
{
    qint64 bytes = 0;
    for (const Listener& listener : m_listeners)
        bytes += listener.host->totalReceivedData +
                 qint64{udpAndIpHeaderBytes} * listener.host->totalReceivedPackets;
    return bytes;
}

void EnetLink::wait(Time longest) const
{
    const QList<qintptr> all = sockets();
    ENetSocketSet readable;
    ENET_SOCKETSET_EMPTY(readable);
    for (const qintptr socket : all)
        ENET_SOCKETSET_ADD(readable, static_cast<ENetSocket>(socket));
    enet_socketset_select(static_cast<ENetSocket>(std::ranges::max(all)), &readable, nullptr,
                          static_cast<enet_uint32>(longest.count()));
}

void EnetLink::deliver(Endpoint& endpoint)
{
    for (const quint32 host : m_wildcard ? m_wildcard->takeDestinations() : QList<quint32>())
        listenAt(host);
    for (const Listener& listener : m_listeners) {
        // An error is one bad datagram, such as an oversized one, or one peer without a route: the others go
        // on.
        ENetEvent event;
        const bool hasEvent = enet_host_service(listener.host.get(), &event, 0) > 0;
        const Time now = steadyTime();
        if (hasEvent)
            dispatch(event, endpoint, now);
        while (enet_host_check_events(listener.host.get(), &event) > 0)
            dispatch(event, endpoint, now);
    }
    for (const PeerId peer : std::exchange(m_overrun, {}))
        endpoint.disconnected(peer, Cause::TimedOut, steadyTime());
}

void EnetLink::dispatch(const ENetEvent& event, Endpoint& endpoint, Time now)
{
    Slot& slot = *static_cast<Slot*>(event.peer->data);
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
        m_peers.erase(gone);
        endpoint.disconnected(gone, causeFromNumber(event.data), now);
    }
    if (event.type == ENET_EVENT_TYPE_CONNECT && m_peers.size() == m_mostPeers) { // Over all its sockets.
        enet_peer_disconnect(event.peer, 0);
    } else if (event.type == ENET_EVENT_TYPE_CONNECT) {
        enet_peer_timeout(event.peer, 0, enetTimeoutMs, enetTimeoutMs);
        // Else ENet takes jitter for congestion, and drops unreliable packets itself.
        enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        slot.id = ++m_lastId;
        m_peers[slot.id] = event.peer;
        endpoint.connected(slot.id, Address{event.peer->address.host}.hostText(), now);
    }
}

void EnetLink::flush()
{
    for (const Listener& listener : m_listeners)
        enet_host_flush(listener.host.get());
}

void EnetLink::send(PeerId peer, const QByteArray& packet, Delivery delivery)
{
    const auto found = m_peers.find(peer);
    if (found == m_peers.end())
        return;
    size_t& backlog = static_cast<Slot*>(found->second->data)->backlog;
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
    if (enet_peer_send(found->second, isReliable ? 0 : 1, queued) != 0)
        enet_packet_destroy(queued);
}

void EnetLink::close(PeerId peer, Cause cause)
{
    const auto entry = m_peers.extract(peer);
    if (entry.empty())
        return;
    static_cast<Slot*>(entry.mapped()->data)->id = 0;
    enet_peer_disconnect(entry.mapped(), static_cast<enet_uint32>(cause));
}

} // namespace tilecade::net
