#include "netplay/cause.h"

#include <QCoreApplication>

#include <array>

namespace tilecade::net {

namespace {

struct CauseWords {
    Cause cause;
    const char* log;
    const char* sentence;
};

constexpr std::array<CauseWords, 26> causeWords{{
    {Cause::OtherVersion, "other version",
     QT_TRANSLATE_NOOP("Network",
                       "The other side runs another version of Tilecade. Everyone needs the same one.")},
    {Cause::WrongPassword, "wrong password", QT_TRANSLATE_NOOP("Network", "The password is wrong.")},
    {Cause::NoRoomOrWrongPassword, "no such room or wrong password",
     QT_TRANSLATE_NOOP("Network", "There is no such room, or the password is wrong.")},
    {Cause::TooManyTries, "too many tries",
     QT_TRANSLATE_NOOP("Network", "There were too many tries. Wait a little, then try again.")},
    {Cause::RoomFull, "room full", QT_TRANSLATE_NOOP("Network", "The room is full.")},
    {Cause::RoomNameTaken, "room name taken",
     QT_TRANSLATE_NOOP("Network", "That room name is taken. Choose another.")},
    {Cause::PlayerNameTaken, "player name taken",
     QT_TRANSLATE_NOOP("Network", "That name is taken by another player. Choose another.")},
    {Cause::RelayFull, "relay full",
     QT_TRANSLATE_NOOP("Network", "The relay has no space left. Try again later.")},
    {Cause::RoomNeeded, "no room named",
     QT_TRANSLATE_NOOP("Network", "That address is a relay. Enter the name of a room too.")},
    {Cause::NotRelay, "not a relay",
     QT_TRANSLATE_NOOP("Network", "That address is a player who hosts, not a relay.")},
    {Cause::GuestLeft, "guest left", QT_TRANSLATE_NOOP("Network", "The guest has left.")},
    {Cause::HostLeft, "host left", QT_TRANSLATE_NOOP("Network", "The host has left.")},
    {Cause::HostLost, "host lost", QT_TRANSLATE_NOOP("Network", "The connection to the host is lost.")},
    {Cause::RelayStopped, "relay stopped", QT_TRANSLATE_NOOP("Network", "The relay has shut down.")},
    {Cause::RelayLost, "relay lost", QT_TRANSLATE_NOOP("Network", "The connection to the relay is lost.")},
    {Cause::TimedOut, "timed out",
     QT_TRANSLATE_NOOP("Network", "Your connection was silent for too long and has been closed.")},
    {Cause::Replaced, "replaced",
     QT_TRANSLATE_NOOP("Network", "Your seat was taken by a new connection with your name.")},
    {Cause::Rejected, "bad packet",
     QT_TRANSLATE_NOOP("Network", "The other side could not accept what this computer sent.")},
    {Cause::TooFast, "too fast",
     QT_TRANSLATE_NOOP("Network", "This computer sent too much, too fast, and was disconnected.")},
    {Cause::BadPacket, "received a bad packet",
     QT_TRANSLATE_NOOP("Network",
                       "The other side sent something that makes no sense, so the connection is closed.")},
    {Cause::OutOfSync, "out of sync",
     QT_TRANSLATE_NOOP("Network", "The game on this computer keeps differing from the host's.")},
    {Cause::BadName, "bad name",
     QT_TRANSLATE_NOOP("Network", "Choose a name of 1 to 32 letters, digits or signs.")},
    {Cause::BadAddress, "bad address",
     QT_TRANSLATE_NOOP(
         "Network",
         "An address is a host name or an IPv4 address, with an optional port: example.org:47800")},
    {Cause::UnknownAddress, "unknown address",
     QT_TRANSLATE_NOOP("Network", "No computer of that name was found.")},
    {Cause::Unreachable, "unreachable",
     QT_TRANSLATE_NOOP("Network", "Nobody answers at that address. Check it, the port and the firewall.")},
    {Cause::CannotListen, "cannot listen",
     QT_TRANSLATE_NOOP("Network", "The port cannot be opened. Another program may be using it.")},
}};

static_assert([] {
    for (size_t index = 0; index < causeWords.size(); ++index) {
        if (static_cast<size_t>(causeWords[index].cause) != index + 1)
            return false;
    }
    return true;
}());

const CauseWords& wordsOf(Cause cause)
{
    return causeWords.at(static_cast<size_t>(cause) - 1);
}

} // namespace

std::optional<Cause> causeFromNumber(quint32 number)
{
    return number >= 1 && number <= causeWords.size() ? std::optional(static_cast<Cause>(number))
                                                      : std::nullopt;
}

QString describe(Cause cause)
{
    return QCoreApplication::translate("Network", wordsOf(cause).sentence);
}

QString logWords(Cause cause)
{
    return QString::fromLatin1(wordsOf(cause).log);
}

} // namespace tilecade::net
