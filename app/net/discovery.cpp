#include "net/discovery.h"

#include "net/enet_link.h"

#include <QRandomGenerator>

namespace tilecade::net {

Announcer::Announcer(DiscoveryChannel channel, std::function<std::optional<Announcement>()> describe)
{
    const quint64 session = QRandomGenerator::system()->generate64();
    connect(&m_timer, &QTimer::timeout, this, [this, channel, session, describe = std::move(describe)] {
        std::optional<Announcement> announcement = describe();
        if (!announcement || !m_socket)
            return;
        announcement->session = session;
        for (const Address& address : channel.isLoopbackOnly ? QList{Address::loopbackBroadcast(channel.port)}
                                                             : broadcastAddresses(channel.port))
            m_socket->send(address, encodeAnnouncement(*announcement));
    });
    m_timer.start(announcementInterval);
}

GameFinder::GameFinder(DiscoveryChannel channel)
    : m_socket(DatagramSocket::open(channel.isLoopbackOnly ? Address::loopbackBroadcast(channel.port)
                                                           : Address{0, channel.port}))
{
    if (!m_socket)
        return;
    m_notifier.emplace(m_socket->socket(), QSocketNotifier::Read);
    connect(&*m_notifier, &QSocketNotifier::activated, this, &GameFinder::read);
    connect(&m_timer, &QTimer::timeout, this, &GameFinder::refresh);
    m_timer.setInterval(announcementInterval / 4);
}

void GameFinder::read()
{
    constexpr int mostAtOnce = 64; // So that a flood cannot hold up the window.
    if (!m_timer.isActive())
        m_timer.start();
    for (int count = 0; count < mostAtOnce; ++count) {
        const std::optional<DatagramSocket::Datagram> datagram = m_socket->receive(largestAnnouncement);
        if (!datagram)
            return;
        m_directory.hear(datagram->sender.hostText(), datagram->bytes, steadyTime());
    }
}

void GameFinder::refresh()
{
    m_directory.forgetSilent(steadyTime());
    if (m_directory.games().isEmpty())
        m_timer.stop();
    if (std::exchange(m_games, m_directory.games()) != m_directory.games())
        emit changed();
}

} // namespace tilecade::net
