#pragma once

#include "netplay/bounds.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace tilecade::net {

constexpr Time announcementInterval{1000};
constexpr int largestAnnouncement = 600;
/// In UTF-16 units.
constexpr int longestAnnouncedText = 40;

/// What a host tells the local network. It is laid out the same in every protocol version.
struct Announcement {
    int protocol = protocolVersion;
    QString release = {};
    /// Random, so that a host that is heard at two addresses is listed once.
    quint64 session = 0;
    quint16 port = 0;
    QString hostName = {};
    QString game = {};
    QString levelName = {};
    int players = 1;
    int seats = 2;
    bool hasPassword = false;
    bool isPlaying = false;

    bool operator==(const Announcement&) const = default;
};

/// Cuts the texts to their limits.
QByteArray encodeAnnouncement(Announcement announcement);
/// Nothing unless the bytes are exactly one announcement with every value in bounds.
std::optional<Announcement> decodeAnnouncement(QByteArrayView packet);

} // namespace tilecade::net
