#include "netplay/game_directory.h"

#include <algorithm>

namespace tilecade::net {

void GameDirectory::hear(const QString& address, QByteArrayView packet, Time now)
{
    const std::optional<Announcement> heard = decodeAnnouncement(packet);
    if (!heard)
        return;
    const auto known = std::ranges::find(m_entries, heard->session,
                                         [](const Entry& entry) { return entry.game.announcement.session; });
    if (known != m_entries.end()) {
        if (known->game.address == address) // Nobody else can change or move it.
            *known = {{address, *heard}, now};
        return;
    }
    const auto neighbours =
        std::ranges::count(m_entries, address, [](const Entry& entry) { return entry.game.address; });
    if (std::ssize(m_entries) < mostGames && neighbours < mostGamesAtAddress)
        m_entries.push_back({{address, *heard}, now});
}

void GameDirectory::forgetSilent(Time now)
{
    std::erase_if(m_entries, [now](const Entry& entry) { return now - entry.heardAt >= forgottenAfter; });
}

QList<NearbyGame> GameDirectory::games() const
{
    QList<NearbyGame> all;
    for (const Entry& entry : m_entries)
        all.append(entry.game);
    return all;
}

} // namespace tilecade::net
