#pragma once

#include <QString>

#include <optional>

namespace tilecade::net {

/// In UTF-16 units, for players and rooms.
constexpr int longestName = 32;

/// Not empty, not too long, printable and without spaces at its ends.
bool isValidName(const QString& name);

enum class Presence : quint8 {
    Connected,
    /// Silent for a moment; their buttons count as released.
    Stalled,
    /// Gone from a running game. The seat waits for a player of the same name.
    Out,
};

/// One line of the lobby.
struct Member {
    QString name;
    /// The player's number. None for one who sits out: the level has too few seats, or the game began without
    /// them.
    std::optional<int> seat = {};
    /// The round trip to the host; 0 for the host.
    int pingMs = 0;
    /// The value that the seat's option will have: their choice, or else the level's. Empty without such an
    /// option.
    QString form = {};
    Presence presence = Presence::Connected;
    /// A guest has said so in the lobby, since the last game or change of game.
    bool isReady = false;

    bool operator==(const Member&) const = default;
};

} // namespace tilecade::net
