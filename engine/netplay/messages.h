#pragma once

#include "netplay/bounds.h"
#include "netplay/member.h"
#include "netplay/wire.h"

#include <variant>

namespace tilecade::net {

constexpr int nonceBytes = 16;
constexpr int proofBytes = 32;
constexpr int longestWord = 40;

/// Counts the games of a session, so that a late packet of one is not taken for the next.
using Round = quint32;

/// The first packet on every link. Its start, up to `protocol`, is the same in all versions.
struct Hello {
    int protocol = protocolVersion;
    /// To make the room rather than join it. Then there is no player's name.
    bool opensRoom = false;
    QString room = {};
    QString playerName = {};
    /// The program's version: a game's rules may change while the protocol does not.
    QString release = {};
};

struct Challenge {
    QByteArray nonce;
};

struct Answer {
    QByteArray proof;
};

struct Roster {
    QList<Member> members;
    int ownIndex = 0;
    bool isGameRunning = false;
    /// Of the next game, so that the lobby can show its field.
    quint64 seed = 0;

    bool operator==(const Roster&) const = default;
};

struct FormChoice {
    QString form;
};

/// From a guest to the host, or from a host to the relay.
struct Ping {
    quint32 stamp = 0;
    int pingMs = 0;
    /// How many have arrived on this link, which lets the host send more.
    quint32 chunks = 0;
};

struct Pong {
    quint32 stamp = 0;
};

/// A piece of a Parcel.
struct Chunk {
    QByteArray bytes;
    bool isLast = false;
    /// How much of the parcel has been sent with this.
    int percent = 0;
};

/// From a guest.
struct Presses {
    Round round = 0;
    /// For each player, the length of the final track that the guest has.
    QList<int> known = {};
    /// The guest's own, from where its final track ends.
    Track buttons = {};
    /// The game is on its screen.
    bool isReady = false;
};

struct TrackPart {
    int first = 0;
    Track buttons = {};
};

struct Checkpoint {
    int tick = 0;
    quint64 checksum = 0;
};

/// From the host: final buttons that the guest may lack.
struct Frame {
    Round round = 0;
    int hostTick = 0;
    Checkpoint checkpoint = {};
    QList<TrackPart> parts = {};
};

/// A guest asks for the host's state.
struct Mismatch {
    Round round = 0;
};

/// The relay tells a host of a new link to its room.
struct Arrival {
    PeerId peer = 0;
    /// Stands for the guest's address, which the host does not learn.
    quint64 origin = 0;
};

/// Either way between host and relay: that link is closed.
struct Departure {
    PeerId peer = 0;
    Cause cause = Cause::GuestLeft;
};

/// Either way between host and relay: a guest's packet.
struct Forward {
    PeerId peer = 0;
    QByteArray packet = {};
};

struct ReadyChoice {
    bool isReady = false;
};

/// The index is a packet's first byte.
using Message = std::variant<Hello, Challenge, Answer, Roster, FormChoice, Ping, Pong, Chunk, Presses, Frame,
                             Mismatch, Arrival, Departure, Forward, ReadyChoice>;

/// The lobby's level, as a pack of one.
struct LevelParcel {
    QByteArray level;
};

/// A game so far.
struct GameParcel {
    Round round = 0;
    QByteArray level = {};
    quint64 seed = 0;
    int seat = 0;
    QList<Track> tracks = {};
};

/// There is no game for this guest.
struct LobbyParcel {};

/// What is too large for one packet, and what must stay in order with that.
using Parcel = std::variant<LevelParcel, GameParcel, LobbyParcel>;

QByteArray encode(const Message& message);
QByteArray encodeParcel(const Parcel& parcel);
/// Nothing unless the bytes are exactly one message with every value in bounds.
std::optional<Message> decode(QByteArrayView packet);
std::optional<Parcel> decodeParcel(QByteArrayView bytes);
/// From its first bytes.
bool isLevelParcel(QByteArrayView start);

template <typename Kind>
std::optional<Kind> decodeAs(QByteArrayView packet)
{
    const std::optional<Message> message = decode(packet);
    return message && std::holds_alternative<Kind>(*message) ? std::optional(std::get<Kind>(*message))
                                                             : std::nullopt;
}

/// What shows that one knows the password, for this challenge alone.
QByteArray proofOf(const QString& password, const QByteArray& nonce);

} // namespace tilecade::net
