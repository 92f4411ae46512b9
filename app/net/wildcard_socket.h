#pragma once

#include "net/address.h"

#include <memory>

namespace tilecade::net {

/// Holds a UDP port on all of this computer's addresses, and tells at which of them somebody calls.
///
/// It cannot answer: its replies would leave from the address that the system prefers, and a caller who
/// dialled another, or their router, would discard them. So each address gets a socket of its own.
class WildcardSocket {
public:
    /// Null if the port cannot be opened. 0 picks a free one.
    static std::unique_ptr<WildcardSocket> open(quint16 port);
    ~WildcardSocket();
    Q_DISABLE_COPY_MOVE(WildcardSocket)

    qintptr socket() const { return m_socket; }
    quint16 port() const { return m_port; }

    /// Discards the datagrams that have come, and returns the addresses that they were sent to.
    QList<quint32> takeDestinations() const;
    /// Binds another socket to this port at one address, whose datagrams then go to that socket.
    bool share(qintptr other, quint32 host) const;

private:
    explicit WildcardSocket(qintptr socket) : m_socket(socket) {}

    qintptr m_socket;
    quint16 m_port = 0;
};

} // namespace tilecade::net
