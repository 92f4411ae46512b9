#pragma once

#include "netplay/cause.h"

#include <QByteArray>

#include <chrono>

namespace tilecade::net {

/// Counted from any fixed moment.
using Time = std::chrono::milliseconds;
/// Names one connection, and is not used again.
using PeerId = quint32;

enum class Delivery : quint8 {
    /// Once and in order.
    Reliable,
    /// Perhaps not, perhaps out of order.
    Unreliable,
};

/// The way out to the network. Neither call leads back into the caller, and an unknown peer is ignored.
class Link {
public:
    virtual ~Link() = default;
    virtual void send(PeerId peer, const QByteArray& packet, Delivery delivery) = 0;
    /// The peer learns the cause. Nothing more is heard of it, not even disconnected().
    virtual void close(PeerId peer, Cause cause) = 0;
};

/// What a transport drives: a host, a guest or a relay.
class Endpoint {
public:
    virtual ~Endpoint() = default;
    /// `origin` is the same for all peers at one address.
    virtual void connected(PeerId peer, const QString& origin, Time now) = 0;
    virtual void received(PeerId peer, const QByteArray& packet, Delivery delivery, Time now) = 0;
    /// Without a cause, the transport gave up.
    virtual void disconnected(PeerId peer, std::optional<Cause> cause, Time now) = 0;
    /// To be called about 100 times a second.
    virtual void poll(Time now) = 0;
    /// Closes every link.
    virtual void leave() = 0;
};

} // namespace tilecade::net
