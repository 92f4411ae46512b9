#include "netplay/room_tunnel.h"

namespace tilecade::net {

void RoomTunnel::connected(PeerId peer, const QString& /*origin*/, Time /*now*/)
{
    m_relay = peer;
    tell(Hello{.opensRoom = true, .room = m_room}, Delivery::Reliable);
}

void RoomTunnel::received(PeerId /*peer*/, const QByteArray& packet, Delivery delivery, Time now)
{
    if (m_endCause)
        return;
    m_heardAt = now;
    const Message message = decode(packet).value_or(Hello());
    if (const auto* forward = std::get_if<Forward>(&message))
        m_host->received(forward->peer, forward->packet, delivery, now);
    else if (const auto* arrival = std::get_if<Arrival>(&message))
        m_host->connected(arrival->peer, QString::number(arrival->origin), now);
    else if (const auto* departure = std::get_if<Departure>(&message))
        m_host->disconnected(departure->peer, departure->cause, now);
    else if (std::holds_alternative<Pong>(message))
        m_hasRoom = true;
    else
        end(Cause::BadPacket);
}

void RoomTunnel::disconnected(PeerId /*peer*/, std::optional<Cause> cause, Time /*now*/)
{
    end(cause.value_or(causeOfSilence()));
}

void RoomTunnel::poll(Time now)
{
    if (now - m_heardAt >= roomLostAfter)
        end(causeOfSilence());
    if (m_endCause || !m_hasRoom)
        return;
    if (now - m_pingedAt >= pingInterval) {
        m_pingedAt = now;
        tell(Ping(), Delivery::Unreliable);
    }
    m_host->poll(now);
}

void RoomTunnel::send(PeerId peer, const QByteArray& packet, Delivery delivery)
{
    tell(Forward{peer, packet}, delivery);
}

void RoomTunnel::close(PeerId peer, Cause cause)
{
    tell(Departure{peer, cause}, Delivery::Reliable);
}

void RoomTunnel::tell(const Message& message, Delivery delivery)
{
    if (m_relay && !m_endCause)
        m_link.send(*m_relay, encode(message), delivery);
}

void RoomTunnel::end(Cause cause)
{
    if (m_endCause)
        return;
    m_endCause = cause;
    if (m_relay)
        m_link.close(*m_relay, cause);
}

} // namespace tilecade::net
