#include "net/wildcard_socket.h"

#include <QtEndian>

#include <array>

#include <enet/enet.h>

namespace tilecade::net {

namespace {

/// So that a flood cannot hold up the caller.
constexpr int mostDatagramsAtOnce = 64;

#ifdef Q_OS_WIN
bool reportDestinations(ENetSocket /*socket*/)
{
    return true;
}

/// Windows has no recvmsg(), so any of the interfaces' addresses may have been meant.
QList<quint32> takeDestination(ENetSocket socket)
{
    char byte = 0;
    if (recv(socket, &byte, 1, 0) < 0 && WSAGetLastError() != WSAEMSGSIZE)
        return {};
    QList<quint32> hosts;
    for (const Address& address : localAddresses(0))
        hosts.append(address.host);
    return hosts;
}
#else
bool reportDestinations(ENetSocket socket)
{
    const int isOn = 1;
    return setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &isOn, sizeof isOn) == 0;
}

QList<quint32> takeDestination(ENetSocket socket)
{
    char byte = 0;
    iovec buffer{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> control{};
    msghdr message{};
    message.msg_iov = &buffer;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = control.size();
    const cmsghdr* header = recvmsg(socket, &message, 0) < 0 ? nullptr : CMSG_FIRSTHDR(&message);
    if (!header || header->cmsg_level != IPPROTO_IP || header->cmsg_type != IP_PKTINFO)
        return {};
    return {qFromUnaligned<in_pktinfo>(CMSG_DATA(header)).ipi_addr.s_addr};
}
#endif

} // namespace

std::unique_ptr<WildcardSocket> WildcardSocket::open(quint16 port)
{
    const ENetSocket socket = startEnet() ? enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM) : ENET_SOCKET_NULL;
    if (socket == ENET_SOCKET_NULL)
        return nullptr;
    std::unique_ptr<WildcardSocket> opened(new WildcardSocket(static_cast<qintptr>(socket)));
    ENetAddress address{ENET_HOST_ANY, port};
    if (enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) != 0 || !reportDestinations(socket) ||
        enet_socket_bind(socket, &address) != 0 || enet_socket_get_address(socket, &address) != 0)
        return nullptr;
    opened->m_port = address.port;
    return opened;
}

WildcardSocket::~WildcardSocket()
{
    enet_socket_destroy(static_cast<ENetSocket>(m_socket));
}

QList<quint32> WildcardSocket::takeDestinations() const
{
    QList<quint32> hosts;
    for (int count = 0; count < mostDatagramsAtOnce; ++count) {
        const QList<quint32> next = takeDestination(static_cast<ENetSocket>(m_socket));
        if (next.isEmpty())
            break;
        hosts += next;
    }
    return hosts;
}

bool WildcardSocket::share(qintptr other, quint32 host) const
{
    // Only for this moment, so that another program still finds the port in use.
    const auto allowSharing = [&](bool isAllowed) {
        for (const qintptr each : {m_socket, other})
            enet_socket_set_option(static_cast<ENetSocket>(each), ENET_SOCKOPT_REUSEADDR, isAllowed ? 1 : 0);
    };
    const ENetAddress address{host, m_port};
    allowSharing(true);
    const bool isBound = enet_socket_bind(static_cast<ENetSocket>(other), &address) == 0;
    allowSharing(false);
    return isBound;
}

} // namespace tilecade::net
