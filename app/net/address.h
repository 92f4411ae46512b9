#pragma once

#include <QStringList>

#include <future>
#include <optional>

namespace tilecade::net {

/// Of a direct host and of a relay, where an address names none.
constexpr quint16 defaultPort = 47800;

/// An IPv4 address and a UDP port.
struct Address {
    /// In network byte order; 0 is every interface.
    quint32 host = 0;
    quint16 port = 0;

    static Address loopback(quint16 port);
    /// Reaches every program on this computer that listens to the port.
    static Address loopbackBroadcast(quint16 port);
    bool isLoopback() const;
    QString hostText() const;
    QString toString() const { return hostText() + u':' + QString::number(port); }
};

struct NamedAddress {
    QString name;
    quint16 port = 0;

    /// From "NAME" or "NAME:PORT".
    static std::optional<NamedAddress> parse(const QString& text);
    /// May block for as long as a name server takes.
    std::optional<Address> lookUp() const;
    /// On a thread of its own, which nothing waits for when the future is dropped.
    std::future<std::optional<Address>> lookUpInBackground() const;
};

/// This computer's addresses, with loopback last.
QList<Address> localAddresses(quint16 port);

/// Those that reach everybody on the networks that this computer is on. Without a network, loopback's.
QList<Address> broadcastAddresses(quint16 port);
/// Starts ENet, and on Windows the sockets, the first time.
bool startEnet();

} // namespace tilecade::net
