#pragma once

#include "netplay/announcement.h"

#include <QList>

#include <vector>

namespace tilecade::net {

struct NearbyGame {
    /// That the announcement came from, without a port.
    QString address;
    Announcement announcement;

    bool operator==(const NearbyGame&) const = default;
};

/// The games that have lately been announced, in the order in which they were first heard.
class GameDirectory {
public:
    static constexpr int mostGames = 32;
    static constexpr int mostGamesAtAddress = 4;
    static constexpr Time forgottenAfter{3500};

    /// Ignores what is no announcement, and new games beyond the limits.
    void hear(const QString& address, QByteArrayView packet, Time now);
    void forgetSilent(Time now);
    QList<NearbyGame> games() const;

private:
    struct Entry {
        NearbyGame game;
        Time heardAt;
    };

    std::vector<Entry> m_entries;
};

} // namespace tilecade::net
