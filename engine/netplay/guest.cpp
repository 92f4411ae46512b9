#include "netplay/guest.h"

#include <algorithm>

namespace tilecade::net {

Guest::Guest(Link& link, Identity identity, QString room, Time now, Executor executor)
    : m_link(link), m_identity(std::move(identity)), m_room(std::move(room)), m_heardAt(now),
      m_loader(std::move(executor))
{}

Roster Guest::roster() const
{
    Roster seen = m_roster;
    if (m_isStalled && !seen.members.isEmpty())
        seen.members.first().presence = Presence::Stalled;
    return seen;
}

std::optional<GameSetup> Guest::nextGame() const
{
    if (!m_level)
        return std::nullopt;
    QStringList choices;
    for (const Member& member : m_roster.members) {
        if (member.presence != Presence::Out)
            choices.append(member.form);
    }
    return m_level->setupFor(choices, m_roster.seed);
}

std::optional<Loading> Guest::loading() const
{
    if (!m_parcel.isEmpty())
        return Loading{isLevelParcel(m_parcel) ? Loading::Stage::Level : Loading::Stage::Game,
                       m_parcelPercent};
    if (m_catchingUp)
        return m_catchingUp->run().known(0) > 0 ? Loading{Loading::Stage::CatchUp, 100}
                                                : Loading{Loading::Stage::Game};
    return m_loader.loading();
}

void Guest::step(Buttons buttons, Time now)
{
    if (!m_game || isLoadingGame() || m_endCause)
        return;
    m_game->step(buttons, now);
    sendPresses(now);
}

bool Guest::work()
{
    if (!m_catchingUp || m_endCause)
        return false;
    if (!m_catchingUp->run().catchUp(1))
        return true;
    if (m_catchingUp->isUpToDate())
        m_game = std::exchange(m_catchingUp, std::nullopt);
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
    takeLoaded();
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
    if (const std::optional<bool> isReady = std::exchange(m_unsentReadiness, std::nullopt))
        send(ReadyChoice{*isReady}, Delivery::Reliable);
    if (m_game && !isLoadingGame()) {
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
    m_parcelPercent = chunk.percent;
    if (m_parcel.size() > largestParcel)
        return false;
    if (!chunk.isLast)
        return true;
    const std::optional<Parcel> parcel = decodeParcel(std::exchange(m_parcel, {}));
    if (parcel)
        open(*parcel);
    return parcel.has_value();
}

void Guest::open(const Parcel& parcel)
{
    if (const auto* level = std::get_if<LevelParcel>(&parcel)) {
        m_loader.load(*level);
        return;
    }
    m_awaitsRestore = false;
    m_catchingUp.reset();
    if (const auto* game = std::get_if<GameParcel>(&parcel)) {
        if (game->round != round())
            m_restores = 0;
        m_loader.load(*game);
        return;
    }
    m_loader.dropGame();
    m_game.reset();
}

void Guest::takeLoaded()
{
    if (const std::optional<Result<SharedLevel>> level = m_loader.takeLevel()) {
        if (*level)
            m_level = **level;
        else
            end(Cause::BadPacket);
    }
    if (std::optional<Result<GuestGame>> game = m_loader.takeGame()) {
        if (*game)
            m_catchingUp = std::move(**game);
        else
            end(Cause::BadPacket);
    }
}

GuestGame* Guest::latestGame()
{
    if (m_catchingUp)
        return &*m_catchingUp;
    return m_game && !m_loader.isLoadingGame() ? &*m_game : nullptr;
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
