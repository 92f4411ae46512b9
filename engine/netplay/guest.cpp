#include "netplay/guest.h"

#include <algorithm>

namespace tilecade::net {

constexpr int ticksInSlice = 30;

Guest::Guest(Link& link, Identity identity, QString room, Time now)
    : m_link(link), m_identity(std::move(identity)), m_room(std::move(room)), m_heardAt(now)
{}

Roster Guest::roster() const
{
    Roster seen = m_roster;
    if (m_isStalled && !seen.members.isEmpty())
        seen.members.first().presence = Presence::Stalled;
    return seen;
}

void Guest::step(Buttons buttons, Time now)
{
    if (!m_game || m_loading || m_endCause)
        return;
    m_game->step(buttons, now);
    sendPresses(now);
}

bool Guest::work()
{
    if (!m_loading || m_endCause)
        return false;
    if (!m_loading->run().catchUp(ticksInSlice))
        return true;
    m_game = std::exchange(m_loading, std::nullopt);
    return false;
}

void Guest::connected(PeerId peer, const QString& /*origin*/, Time /*now*/)
{
    m_peer = peer;
    send(Hello{.room = m_room, .playerName = m_identity.playerName, .release = m_identity.release},
         Delivery::Reliable);
}

void Guest::received(PeerId /*peer*/, const QByteArray& packet, Delivery /*delivery*/, Time now)
{
    if (m_endCause)
        return;
    m_heardAt = now;
    if (const std::optional<Message> message = decode(packet); !message || !handle(*message, now))
        end(Cause::BadPacket);
}

void Guest::disconnected(PeerId /*peer*/, std::optional<Cause> cause, Time /*now*/)
{
    end(cause.value_or(causeOfSilence()));
}

void Guest::poll(Time now)
{
    m_isStalled = now - m_heardAt >= stalledAfter;
    if (now - m_heardAt >= outAfter)
        end(causeOfSilence());
    if (m_endCause || m_roster.members.isEmpty())
        return;
    if (now - m_pingedAt >= pingInterval) {
        m_pingedAt = now;
        send(Ping{static_cast<quint32>(now.count()), static_cast<int>(m_roundTrip.value_or(Time()).count()),
                  m_chunks},
             Delivery::Unreliable);
    }
    if (const std::optional<QString> form = std::exchange(m_unsentForm, std::nullopt))
        send(FormChoice{*form}, Delivery::Reliable);
    if (m_game && !m_loading) {
        m_game->poll(now);
        if (m_game->isAstray() && !std::exchange(m_awaitsRestore, true)) {
            if (++m_restores > mostRestores)
                end(Cause::OutOfSync);
            send(Mismatch{m_game->round()}, Delivery::Reliable);
        }
    }
    sendPresses(now);
}

bool Guest::handle(const Message& message, Time now)
{
    if (!std::exchange(m_hasAnswered, true)) {
        const auto* challenge = std::get_if<Challenge>(&message);
        if (challenge)
            send(Answer{proofOf(m_identity.password, challenge->nonce)}, Delivery::Reliable);
        return challenge != nullptr;
    }
    if (const auto* frame = std::get_if<Frame>(&message)) {
        GuestGame* game = latestGame();
        return !game || game->round() != frame->round ||
               game->accept(*frame, m_roundTrip.value_or(Time()), now);
    }
    if (const auto* pong = std::get_if<Pong>(&message)) {
        const Time sample(std::min<quint32>(static_cast<quint32>(now.count()) - pong->stamp, slowestPingMs));
        // The answers that a stall held back say nothing about the link.
        if (!m_roundTrip || sample < *m_roundTrip + stalledAfter)
            m_roundTrip = m_roundTrip ? (*m_roundTrip * 3 + sample) / 4 : sample;
        return true;
    }
    if (const auto* members = std::get_if<Roster>(&message)) {
        m_roster = *members;
        return true;
    }
    const auto* chunk = std::get_if<Chunk>(&message);
    return chunk && collect(*chunk);
}

bool Guest::collect(const Chunk& chunk)
{
    ++m_chunks;
    m_parcel += chunk.bytes;
    if (m_parcel.size() > largestParcel)
        return false;
    if (!chunk.isLast)
        return true;
    const std::optional<Parcel> parcel = decodeParcel(std::exchange(m_parcel, {}));
    return parcel && open(*parcel);
}

bool Guest::open(const Parcel& parcel)
{
    if (const auto* sent = std::get_if<LevelParcel>(&parcel)) {
        const Result<SharedLevel> shared = SharedLevel::read(sent->level);
        if (shared)
            m_level = *shared;
        return static_cast<bool>(shared);
    }
    m_awaitsRestore = false;
    if (const auto* sent = std::get_if<GameParcel>(&parcel)) {
        Result<GuestGame> game = GuestGame::from(*sent);
        if (!game)
            return false;
        if (sent->round != round())
            m_restores = 0;
        m_loading = std::move(*game);
        return true;
    }
    m_game.reset();
    m_loading.reset();
    return true;
}

GuestGame* Guest::latestGame()
{
    return m_loading ? &*m_loading : m_game ? &*m_game : nullptr;
}

void Guest::sendPresses(Time now)
{
    GuestGame* game = latestGame();
    if (const std::optional<Presses> presses = game ? game->pressesDue(now) : std::nullopt)
        send(*presses, Delivery::Unreliable);
}

void Guest::send(const Message& message, Delivery delivery)
{
    if (m_peer && !m_endCause)
        m_link.send(*m_peer, encode(message), delivery);
}

Cause Guest::causeOfSilence() const
{
    return !m_peer ? Cause::Unreachable : m_room.isEmpty() ? Cause::HostLost : Cause::RelayLost;
}

void Guest::end(Cause cause)
{
    if (m_endCause)
        return;
    m_endCause = cause;
    if (m_peer)
        m_link.close(*m_peer, cause);
}

} // namespace tilecade::net
