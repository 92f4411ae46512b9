#include "netplay/announcement.h"

#include "netplay/member.h"
#include "netplay/wire.h"

namespace tilecade::net {

namespace {

constexpr quint32 announcementMagic = 0x7113ca11;

void layOutAnnouncement(auto& wire, Announcement& message)
{
    quint32 magic = announcementMagic;
    wire.number(magic);
    wire.require(magic == announcementMagic);
    wire.number(message.protocol);
    wire.text(message.release, longestAnnouncedText);
    wire.number(message.session);
    wire.number(message.port);
    wire.text(message.hostName, longestName);
    wire.text(message.game, longestAnnouncedText);
    wire.text(message.levelName, longestAnnouncedText);
    wire.number(message.players, maxPlayers);
    wire.number(message.seats, maxPlayers);
    wire.number(message.hasPassword);
    wire.number(message.isPlaying);
    wire.require(message.port != 0 && message.players > 0 && isValidName(message.hostName));
}

} // namespace

QByteArray encodeAnnouncement(Announcement announcement)
{
    for (QString* text : {&announcement.release, &announcement.game, &announcement.levelName}) {
        text->truncate(longestAnnouncedText);
        if (!text->isEmpty() && text->back().isHighSurrogate())
            text->chop(1);
    }
    WireWriter wire;
    layOutAnnouncement(wire, announcement);
    return wire.written();
}

std::optional<Announcement> decodeAnnouncement(QByteArrayView packet)
{
    if (packet.size() > largestAnnouncement)
        return std::nullopt;
    WireReader wire(packet);
    Announcement announcement;
    layOutAnnouncement(wire, announcement);
    return wire.isComplete() ? std::optional(announcement) : std::nullopt;
}

} // namespace tilecade::net
