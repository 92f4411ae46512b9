#include "netplay/messages.h"

#include "core/absence.h"

#include <QMessageAuthenticationCode>

#include <algorithm>

namespace tilecade::net {

namespace {

constexpr quint32 helloMagic = 0x7113cade;

void layOut(auto& wire, Hello& message)
{
    quint32 magic = helloMagic;
    wire.number(magic);
    wire.require(magic == helloMagic);
    wire.number(message.protocol);
    if (message.protocol != protocolVersion) {
        wire.skipRest();
        return;
    }
    wire.number(message.opensRoom);
    wire.text(message.room, longestName);
    wire.text(message.playerName, longestName);
    wire.text(message.release, longestWord);
    wire.require(message.room.isEmpty() || isValidName(message.room));
    wire.require(isValidName(message.opensRoom ? message.room : message.playerName));
}

void layOut(auto& wire, Challenge& message)
{
    wire.bytes(message.nonce, nonceBytes);
    wire.require(message.nonce.size() == nonceBytes);
}

void layOut(auto& wire, Answer& message)
{
    wire.bytes(message.proof, proofBytes);
    wire.require(message.proof.size() == proofBytes);
}

void layOut(auto& wire, Roster& message)
{
    wire.count(message.members, maxPlayers);
    for (Member& member : message.members) {
        wire.text(member.name, longestName);
        wire.require(isValidName(member.name));
        wire.seat(member.seat);
        wire.number(member.pingMs, slowestPingMs);
        wire.text(member.form, longestWord);
        wire.number(member.presence, Presence::Out);
        wire.number(member.isReady);
    }
    wire.number(message.ownIndex);
    wire.require(message.ownIndex > 0 && message.ownIndex < message.members.size());
    wire.number(message.isGameRunning);
    wire.number(message.seed);
}

void layOut(auto& wire, FormChoice& message)
{
    wire.text(message.form, longestWord);
}

void layOut(auto& wire, ReadyChoice& message)
{
    wire.number(message.isReady);
}

void layOut(auto& wire, Ping& message)
{
    wire.number(message.stamp);
    wire.number(message.pingMs, slowestPingMs);
    wire.number(message.chunks);
}

void layOut(auto& wire, Pong& message)
{
    wire.number(message.stamp);
}

void layOut(auto& wire, Chunk& message)
{
    wire.bytes(message.bytes, chunkBytes);
    wire.number(message.isLast);
    wire.number(message.percent, 100);
}

void layOut(auto& wire, Presses& message)
{
    wire.number(message.round);
    wire.count(message.known, maxPlayers);
    for (int& length : message.known)
        wire.number(length, longestGame);
    wire.track(message.buttons, mostPredictedTicks);
    wire.require(std::ranges::count(message.buttons, absent) == 0); // That is for the host to say.
    wire.number(message.isReady);
}

void layOut(auto& wire, Frame& message)
{
    wire.number(message.round);
    wire.number(message.hostTick, longestGame);
    wire.number(message.checkpoint.tick, longestGame);
    wire.number(message.checkpoint.checksum);
    wire.count(message.parts, maxPlayers);
    for (TrackPart& part : message.parts) {
        wire.number(part.first, longestGame);
        wire.track(part.buttons, mostTicksInFrame);
        wire.require(part.first + std::ssize(part.buttons) <= longestGame);
    }
}

void layOut(auto& wire, Mismatch& message)
{
    wire.number(message.round);
}

void layOut(auto& wire, Arrival& message)
{
    wire.number(message.peer);
    wire.number(message.origin);
}

void layOut(auto& wire, Departure& message)
{
    wire.number(message.peer);
    wire.number(message.cause, Cause{0xff});
    wire.require(causeFromNumber(static_cast<quint32>(message.cause)).has_value());
}

void layOut(auto& wire, Forward& message)
{
    wire.number(message.peer);
    wire.bytes(message.packet, largestPacket);
}

void layOut(auto& wire, LevelParcel& message)
{
    wire.bytes(message.level, largestLevel);
}

void layOut(auto& wire, GameParcel& message)
{
    wire.number(message.round);
    wire.bytes(message.level, largestLevel);
    wire.number(message.seed);
    wire.number(message.seat);
    wire.count(message.tracks, maxPlayers);
    wire.require(message.seat > 0 && message.seat < message.tracks.size());
    for (Track& track : message.tracks)
        wire.track(track, longestGame);
}

void layOut(auto& /*wire*/, LobbyParcel& /*message*/) {}

template <typename Variant>
QByteArray writeVariant(Variant variant)
{
    WireWriter wire;
    wire.number(variant.index());
    std::visit([&wire](auto& message) { layOut(wire, message); }, variant);
    return wire.written();
}

template <typename... Kinds>
std::optional<std::variant<Kinds...>> readVariant(QByteArrayView bytes,
                                                  std::type_identity<std::variant<Kinds...>> /*type*/)
{
    static const std::array<std::variant<Kinds...>, sizeof...(Kinds)> blanks{Kinds{}...};
    WireReader wire(bytes);
    size_t index = 0;
    wire.number(index, blanks.size() - 1);
    std::variant<Kinds...> variant = blanks[index];
    std::visit([&wire](auto& message) { layOut(wire, message); }, variant);
    return wire.isComplete() ? std::optional(std::move(variant)) : std::nullopt;
}

} // namespace

QByteArray encode(const Message& message)
{
    return writeVariant(message);
}

QByteArray encodeParcel(const Parcel& parcel)
{
    return writeVariant(parcel);
}

std::optional<Message> decode(QByteArrayView packet)
{
    return packet.size() <= largestPacket ? readVariant(packet, std::type_identity<Message>()) : std::nullopt;
}

std::optional<Parcel> decodeParcel(QByteArrayView bytes)
{
    return readVariant(bytes, std::type_identity<Parcel>());
}

bool isLevelParcel(QByteArrayView start)
{
    return start.startsWith(static_cast<char>(Parcel(LevelParcel()).index()));
}

QByteArray proofOf(const QString& password, const QByteArray& nonce)
{
    return QMessageAuthenticationCode::hash("tilecade join " + nonce,
                                            password.normalized(QString::NormalizationForm_C).toUtf8(),
                                            QCryptographicHash::Sha256);
}

} // namespace tilecade::net
