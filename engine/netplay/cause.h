#pragma once

#include <QString>

#include <optional>

namespace tilecade::net {

/// Why a join failed, or a link or session ended. The numbers cross the wire, so add at the end.
enum class Cause : quint8 {
    OtherVersion = 1,
    WrongPassword,
    /// A relay's one answer for both.
    NoRoomOrWrongPassword,
    TooManyTries,
    RoomFull,
    RoomNameTaken,
    PlayerNameTaken,
    RelayFull,
    /// The address is a relay's, and no room was named.
    RoomNeeded,
    /// A room was to be made at the address of a host.
    NotRelay,
    GuestLeft,
    HostLeft,
    HostLost,
    RelayStopped,
    RelayLost,
    /// The other side heard nothing from this one for too long.
    TimedOut,
    /// The player joined again from elsewhere.
    Replaced,
    /// This side sent something that the other could not accept.
    Rejected,
    TooFast,
    /// The other side sent something that this one could not accept.
    BadPacket,
    /// The game differs from the host's again and again.
    OutOfSync,
    BadName,
    BadAddress,
    UnknownAddress,
    Unreachable,
    CannotListen,
};

/// Nothing for a number that is no cause.
std::optional<Cause> causeFromNumber(quint32 number);
/// A translated sentence for the player.
QString describe(Cause cause);
/// A few English words for the relay's log.
QString logWords(Cause cause);

} // namespace tilecade::net
