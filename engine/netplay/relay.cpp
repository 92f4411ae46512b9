#include "netplay/relay.h"

#include "schema/json_text.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QtEndian>

#include <algorithm>

namespace tilecade::net {

namespace {

/// A guest's host gives up first, so this only clears up after a host that does not.
constexpr Time relayedGuestLostAfter = outAfter + Time(1000);

QString quotedRoom(const QString& name)
{
    return "room " + QString::fromUtf8(jsonText(name));
}

bool isOwnComputer(const QString& address)
{
    return address.startsWith(u"127.");
}

} // namespace

Relay::Relay(Link& link, Log log, RelayLimits limits)
    : m_link(link), m_log(std::move(log)), m_limits(limits),
      m_originKey(QByteArray::number(QRandomGenerator::system()->generate64()))
{}

void Relay::connected(PeerId peer, const QString& origin, Time now)
{
    m_clients.insert({peer, {origin, now}});
    const auto isFromOrigin = [&origin](const auto& entry) { return entry.second.address == origin; };
    if (!isOwnComputer(origin) && std::ranges::count_if(m_clients, isFromOrigin) > m_limits.linksOfAddress)
        drop(peer, Cause::RelayFull);
}

void Relay::received(PeerId peer, const QByteArray& packet, Delivery delivery, Time now)
{
    const auto found = m_clients.find(peer);
    if (found == m_clients.end())
        return;
    Client& client = found->second;
    client.heardAt = now;
    const bool isHost = client.room && client.room->host == peer;
    std::optional<Cause> fault;
    if (packet.size() > (isHost ? largestPacket : largestGuestPacket))
        fault = Cause::Rejected;
    else if (!client.packets.take(now) || !client.bytes.take(now, static_cast<double>(packet.size())))
        fault = Cause::TooFast;
    else if (!client.room)
        fault = greet(peer, client, packet, now);
    else if (isHost)
        fault = obeyHost(*client.room, packet, delivery, now);
    else
        m_link.send(client.room->host, encode(Forward{peer, packet}), delivery);
    if (fault)
        drop(peer, *fault);
}

void Relay::disconnected(PeerId peer, std::optional<Cause> cause, Time /*now*/)
{
    drop(peer, cause.value_or(Cause::TimedOut));
}

void Relay::poll(Time now)
{
    std::vector<PeerId> silent;
    for (const auto& [peer, client] : m_clients) {
        const bool isGuest = client.room && client.room->host != peer;
        if (now - client.heardAt >= (isGuest ? relayedGuestLostAfter : roomLostAfter))
            silent.push_back(peer);
    }
    for (const PeerId peer : silent)
        drop(peer, Cause::TimedOut);
}

void Relay::leave()
{
    while (!m_rooms.empty())
        drop(m_rooms.begin()->second.host, Cause::RelayStopped);
    while (!m_clients.empty())
        drop(m_clients.begin()->first, Cause::RelayStopped);
}

std::optional<Cause> Relay::greet(PeerId peer, Client& client, const QByteArray& packet, Time now)
{
    const std::optional<Hello> hello = decodeAs<Hello>(packet);
    if (!hello)
        return Cause::Rejected;
    if (hello->protocol != protocolVersion)
        return Cause::OtherVersion;
    if (hello->room.isEmpty())
        return Cause::RoomNeeded;
    if (hello->opensRoom)
        return openRoom(peer, client, hello->room);
    const std::optional<Cause> refusal = enterRoom(peer, client, hello->room, now);
    if (!refusal)
        m_link.send(client.room->host, encode(Forward{peer, packet}), Delivery::Reliable);
    return refusal;
}

std::optional<Cause> Relay::openRoom(PeerId peer, Client& client, const QString& name)
{
    if (m_rooms.contains(name.toCaseFolded()))
        return Cause::RoomNameTaken;
    const auto isOfAddress = [&](const auto& entry) {
        return m_clients.at(entry.second.host).address == client.address;
    };
    if (rooms() >= m_limits.rooms || (!isOwnComputer(client.address) &&
                                      std::ranges::count_if(m_rooms, isOfAddress) >= m_limits.roomsOfAddress))
        return Cause::RelayFull;
    client.room = &m_rooms.insert({name.toCaseFolded(), {name, peer}}).first->second;
    client.packets = {1000, 4000};
    client.bytes = {400'000, 1'600'000};
    m_link.send(peer, encode(Pong()), Delivery::Reliable);
    note(peer, client.address, "opens " + quotedRoom(name));
    return std::nullopt;
}

std::optional<Cause> Relay::enterRoom(PeerId peer, Client& client, const QString& name, Time now)
{
    if (!m_wrongTries.allows(client.address, now))
        return Cause::TooManyTries;
    const auto found = m_rooms.find(name.toCaseFolded());
    if (found == m_rooms.end()) {
        m_wrongTries.count(client.address, now);
        return Cause::NoRoomOrWrongPassword;
    }
    Room& room = found->second;
    if (std::ssize(room.guests) >= m_limits.guestsInRoom)
        return Cause::RoomFull;
    if (!room.arrivals.take(now))
        return Cause::TooManyTries;
    client.room = &room;
    room.guests.insert(peer);
    const QByteArray origin =
        QMessageAuthenticationCode::hash(client.address.toUtf8(), m_originKey, QCryptographicHash::Sha256);
    m_link.send(room.host, encode(Arrival{peer, qFromBigEndian<quint64>(origin.constData())}),
                Delivery::Reliable);
    note(peer, client.address, "enters " + quotedRoom(room.name));
    return std::nullopt;
}

std::optional<Cause> Relay::obeyHost(const Room& room, const QByteArray& packet, Delivery delivery, Time now)
{
    const Message message = decode(packet).value_or(Hello());
    if (const auto* forward = std::get_if<Forward>(&message)) {
        if (room.guests.contains(forward->peer))
            m_link.send(forward->peer, forward->packet, delivery);
    } else if (const auto* ping = std::get_if<Ping>(&message)) {
        m_link.send(room.host, encode(Pong{ping->stamp}), Delivery::Unreliable);
    } else if (const auto* departure = std::get_if<Departure>(&message)) {
        if (!room.guests.contains(departure->peer))
            return std::nullopt;
        const bool isWrongTry = departure->cause == Cause::WrongPassword;
        if (isWrongTry)
            m_wrongTries.count(m_clients.at(departure->peer).address, now);
        drop(departure->peer, isWrongTry ? Cause::NoRoomOrWrongPassword : departure->cause);
    } else {
        return Cause::Rejected;
    }
    return std::nullopt;
}

void Relay::drop(PeerId peer, Cause cause)
{
    const auto entry = m_clients.extract(peer);
    if (entry.empty())
        return;
    m_link.close(peer, cause);
    const QString& address = entry.mapped().address;
    Room* room = entry.mapped().room;
    if (!room) {
        note(peer, address, "is turned away: " + logWords(cause));
    } else if (room->host == peer) {
        note(peer, address, "closes " + quotedRoom(room->name) + ": " + logWords(cause));
        closeRoom(*room, cause == Cause::HostLeft || cause == Cause::RelayStopped ? cause : Cause::HostLost);
    } else {
        note(peer, address, "leaves " + quotedRoom(room->name) + ": " + logWords(cause));
        room->guests.erase(peer);
        m_link.send(room->host, encode(Departure{peer, cause}), Delivery::Reliable);
    }
}

void Relay::closeRoom(Room& room, Cause cause)
{
    while (!room.guests.empty())
        drop(*room.guests.begin(), cause);
    m_rooms.erase(room.name.toCaseFolded());
}

void Relay::note(PeerId peer, const QString& address, const QString& event) const
{
    m_log(QStringLiteral("link %1 from %2 %3").arg(QString::number(peer), address, event));
}

} // namespace tilecade::net
