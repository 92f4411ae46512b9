#pragma once

#include "net/datagram_socket.h"
#include "netplay/game_directory.h"

#include <QSocketNotifier>
#include <QTimer>

#include <functional>

namespace tilecade::net {

/// Where games are announced and looked for.
struct DiscoveryChannel {
    quint16 port = defaultPort + 1;
    bool isLoopbackOnly = false;
};

/// Announces a game every second, for as long as it lives.
class Announcer : public QObject {
public:
    /// `describe` may give nothing, to be silent for now.
    Announcer(DiscoveryChannel channel, std::function<std::optional<Announcement>()> describe);

private:
    std::unique_ptr<DatagramSocket> m_socket = DatagramSocket::open(std::nullopt);
    QTimer m_timer;
};

/// Listens for announcements, for as long as it lives. It sends nothing.
class GameFinder : public QObject {
    Q_OBJECT
public:
    explicit GameFinder(DiscoveryChannel channel);

    bool isListening() const { return m_socket != nullptr; }
    const QList<NearbyGame>& games() const { return m_games; }

signals:
    void changed();

private:
    void read();
    void refresh();

    std::unique_ptr<DatagramSocket> m_socket;
    std::optional<QSocketNotifier> m_notifier;
    /// The list changes no faster than this, whatever arrives. It rests while no game is heard.
    QTimer m_timer;
    GameDirectory m_directory;
    QList<NearbyGame> m_games;
};

} // namespace tilecade::net
