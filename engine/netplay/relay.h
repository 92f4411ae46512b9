#pragma once

#include "netplay/messages.h"
#include "netplay/rate_limit.h"

#include <functional>
#include <set>

namespace tilecade::net {

struct RelayLimits {
    int rooms = 256;
    /// Those who are still joining count too.
    int guestsInRoom = 8;
    /// These two do not hold for the relay's own computer.
    int roomsOfAddress = 8;
    int linksOfAddress = 32;
};

/// Keeps rooms and passes packets between each room's host and its guests. The host judges passwords.
class Relay final : public Endpoint {
public:
    using Log = std::function<void(const QString& line)>;

    Relay(Link& link, Log log, RelayLimits limits = {});

    int rooms() const { return static_cast<int>(m_rooms.size()); }

    void connected(PeerId peer, const QString& origin, Time now) override;
    void received(PeerId peer, const QByteArray& packet, Delivery delivery, Time now) override;
    void disconnected(PeerId peer, std::optional<Cause> cause, Time now) override;
    void poll(Time now) override;
    void leave() override;

private:
    struct Room {
        QString name;
        PeerId host = 0;
        std::set<PeerId> guests = {};
        /// So that strangers cannot drive the host over its own rate.
        RateLimit arrivals{10, 20};
    };

    struct Client {
        QString address;
        Time heardAt{};
        /// Null before the hello.
        Room* room = nullptr;
        RateLimit packets = RateLimit::forGuest();
        RateLimit bytes{20'000, 80'000};
    };

    /// These give the cause for which the sender is dropped, if any.
    std::optional<Cause> greet(PeerId peer, Client& client, const QByteArray& packet, Time now);
    std::optional<Cause> openRoom(PeerId peer, Client& client, const QString& name);
    std::optional<Cause> enterRoom(PeerId peer, Client& client, const QString& name, Time now);
    std::optional<Cause> obeyHost(const Room& room, const QByteArray& packet, Delivery delivery, Time now);

    void drop(PeerId peer, Cause cause);
    void closeRoom(Room& room, Cause cause);
    void note(PeerId peer, const QString& address, const QString& event) const;

    Link& m_link;
    Log m_log;
    RelayLimits m_limits;
    std::map<PeerId, Client> m_clients;
    /// By case-folded name.
    std::map<QString, Room> m_rooms;
    WrongTries m_wrongTries;
    QByteArray m_originKey;
};

} // namespace tilecade::net
