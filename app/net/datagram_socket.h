#pragma once

#include "net/address.h"

#include <QByteArray>

#include <memory>

namespace tilecade::net {

/// A UDP socket that may broadcast, and never waits.
class DatagramSocket {
public:
    struct Datagram {
        Address sender;
        /// Empty for one that was too large.
        QByteArray bytes;
    };

    /// Without an address it only sends. Other programs may listen to the same port. Null if it cannot be
    /// opened.
    static std::unique_ptr<DatagramSocket> open(std::optional<Address> address);
    ~DatagramSocket();
    Q_DISABLE_COPY_MOVE(DatagramSocket)

    qintptr socket() const { return m_socket; }
    void send(Address to, QByteArray bytes) const;
    /// Nothing if none is waiting.
    std::optional<Datagram> receive(int largest) const;

private:
    explicit DatagramSocket(qintptr socket) : m_socket(socket) {}

    qintptr m_socket;
};

} // namespace tilecade::net
