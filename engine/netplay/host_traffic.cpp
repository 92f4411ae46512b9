#include "netplay/host.h"

#include <algorithm>

namespace tilecade::net {

constexpr Time shortestRosterInterval{50};
/// When only the pings changed.
constexpr Time longestRosterInterval{1000};

void Host::received(PeerId peer, const QByteArray& packet, Delivery /*delivery*/, Time now)
{
    Attendee* attendee = attendeeAt(peer);
    if (!attendee) {
        m_gate.receive(peer, packet, now);
        return;
    }
    attendee->connection->heardAt = now;
    if (!attendee->connection->packets.take(now))
        drop(*attendee, Cause::TooFast);
    else if (const std::optional<Message> message = decode(packet);
             !message || !handle(*attendee, *message, now))
        drop(*attendee, Cause::Rejected);
    tidy();
}

bool Host::handle(Attendee& attendee, const Message& message, Time now)
{
    Connection& connection = *attendee.connection;
    const std::optional<int> seat = attendee.member.seat;
    if (const auto* presses = std::get_if<Presses>(&message))
        return !m_game || presses->round != m_round || (seat && m_game->accept(*seat, *presses));
    if (const auto* ping = std::get_if<Ping>(&message)) {
        attendee.member.pingMs = ping->pingMs;
        if (connection.pongs.take(now))
            m_link.send(connection.peer, encode(Pong{ping->stamp}), Delivery::Unreliable);
        return connection.parcels.acknowledge(ping->chunks);
    }
    if (const auto* choice = std::get_if<FormChoice>(&message)) {
        attendee.choice = choice->form;
        return true;
    }
    if (const auto* choice = std::get_if<ReadyChoice>(&message)) {
        attendee.member.isReady = choice->isReady;
        return true;
    }
    if (const auto* mismatch = std::get_if<Mismatch>(&message)) {
        if (mismatch->round != m_round)
            return true;
        connection.needsGame = true;
        return ++connection.restores <= mostRestores;
    }
    return false;
}

void Host::sendParcels(Attendee& attendee, Time now)
{
    if (!attendee.connection)
        return;
    Connection& connection = *attendee.connection;
    const std::optional<int> seat = attendee.member.seat;
    // A few at a time, so that the guests share the rate.
    for (int count = 0; count < 2; ++count) {
        if (connection.parcels.isIdle() && m_level && std::exchange(connection.needsLevel, false))
            connection.parcels.begin(LevelParcel{m_level->text});
        if (connection.parcels.isIdle() && std::exchange(connection.needsGame, false))
            connection.parcels.begin(m_game && seat ? Parcel(m_game->parcelFor(*seat)) : LobbyParcel());
        if (connection.parcels.canSend() && m_chunks.take(now))
            m_link.send(connection.peer, encode(connection.parcels.next()), Delivery::Reliable);
    }
}

void Host::sendRosters(Time now)
{
    if (now - m_rosterSentAt < shortestRosterInterval)
        return;
    Roster current = roster();
    Roster withoutPings = current;
    for (Member& member : withoutPings.members)
        member.pingMs = 0;
    const auto isOwed = [](const Attendee& attendee) {
        return attendee.connection && attendee.connection->needsRoster;
    };
    if (withoutPings == m_sentRoster && now - m_rosterSentAt < longestRosterInterval &&
        std::ranges::none_of(m_attendees, isOwed))
        return;
    m_sentRoster = withoutPings;
    m_rosterSentAt = now;
    for (Attendee& attendee : m_attendees) {
        if (attendee.connection) {
            attendee.connection->needsRoster = false;
            m_link.send(attendee.connection->peer, encode(current), Delivery::Reliable);
        }
        ++current.ownIndex;
    }
}

void Host::sendFrames(Time now)
{
    for (const Attendee& attendee : m_attendees) {
        if (!m_game || !attendee.connection || !attendee.member.seat)
            continue;
        if (const std::optional<Frame> frame = m_game->frameDue(*attendee.member.seat, now))
            m_link.send(attendee.connection->peer, encode(*frame), Delivery::Unreliable);
    }
}

} // namespace tilecade::net
