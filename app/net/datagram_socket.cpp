#include "net/datagram_socket.h"

#include <enet/enet.h>

namespace tilecade::net {

std::unique_ptr<DatagramSocket> DatagramSocket::open(std::optional<Address> address)
{
    const ENetSocket socket = startEnet() ? enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM) : ENET_SOCKET_NULL;
    if (socket == ENET_SOCKET_NULL)
        return nullptr;
    std::unique_ptr<DatagramSocket> opened(new DatagramSocket(static_cast<qintptr>(socket)));
    for (const ENetSocketOption option :
         {ENET_SOCKOPT_NONBLOCK, ENET_SOCKOPT_BROADCAST, ENET_SOCKOPT_REUSEADDR}) {
        if (enet_socket_set_option(socket, option, 1) != 0)
            return nullptr;
    }
    if (!address)
        return opened;
    const ENetAddress bound{address->host, address->port};
    return enet_socket_bind(socket, &bound) == 0 ? std::move(opened) : nullptr;
}

DatagramSocket::~DatagramSocket()
{
    enet_socket_destroy(static_cast<ENetSocket>(m_socket));
}

void DatagramSocket::send(Address to, QByteArray bytes) const
{
    const ENetAddress address{to.host, to.port};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    enet_socket_send(static_cast<ENetSocket>(m_socket), &address, &buffer, 1);
}

std::optional<DatagramSocket::Datagram> DatagramSocket::receive(int largest) const
{
    QByteArray bytes(largest, 0);
    ENetAddress sender{};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    const int size = enet_socket_receive(static_cast<ENetSocket>(m_socket), &sender, &buffer, 1);
    if (size == 0)
        return std::nullopt;
    return Datagram{{sender.host, sender.port}, bytes.left(std::max(0, size))};
}

} // namespace tilecade::net
