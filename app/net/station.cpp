#include "net/station.h"

#include "netplay/guest.h"

#include <QThreadPool>

namespace tilecade::net {

/// The guests, and those who are still joining or being sent away.
constexpr int mostHostLinks = 32;
/// Re-simulation gives way to the window after this long.
constexpr Time workSlice{6};

std::unique_ptr<Station> Station::hostAt(Address address, const Identity& identity)
{
    std::unique_ptr<Station> station(new Station);
    station->makeHost(*station, identity);
    if (!isValidName(identity.playerName)) {
        station->m_failure = Cause::BadName;
        return station;
    }
    station->m_link = EnetLink::listen(address, mostHostLinks);
    if (!station->m_link) {
        station->m_failure = Cause::CannotListen;
        return station;
    }
    const Address bound = station->m_link->address();
    for (const Address& reachable : address.host == 0 ? localAddresses(bound.port) : QList{bound})
        station->m_addresses.append(reachable.toString());
    return station;
}

std::unique_ptr<Station> Station::hostRoom(const QString& relay, const QString& room,
                                           const Identity& identity)
{
    std::unique_ptr<Station> station(new Station);
    Link& link = *station;
    station->m_tunnel = std::make_unique<RoomTunnel>(link, room, steadyTime());
    station->makeHost(*station->m_tunnel, identity);
    station->m_tunnel->attach(*station->m_host);
    station->dial(relay, room, identity);
    return station;
}

std::unique_ptr<Station> Station::join(const QString& address, const QString& room, const Identity& identity)
{
    std::unique_ptr<Station> station(new Station);
    Link& link = *station;
    const auto runInPool = [](std::function<void()> job) {
        QThreadPool::globalInstance()->start(std::move(job));
    };
    station->m_participant = std::make_unique<Guest>(link, identity, room, steadyTime(), runInPool);
    station->dial(address, room, identity);
    return station;
}

Station::~Station()
{
    hangUp();
}

void Station::makeHost(Link& link, const Identity& identity)
{
    auto made = std::make_unique<Host>(link, identity);
    m_host = made.get();
    m_participant = std::move(made);
}

void Station::dial(const QString& address, const QString& room, const Identity& identity)
{
    m_room = room;
    const std::optional<NamedAddress> named = NamedAddress::parse(address);
    if (!isValidName(identity.playerName) || ((m_host || !room.isEmpty()) && !isValidName(room))) {
        m_failure = Cause::BadName;
    } else if (!named) {
        m_failure = Cause::BadAddress;
    } else {
        m_addresses = QStringList{named->name + u':' + QString::number(named->port)};
        m_lookUp = named->lookUpInBackground();
    }
}

void Station::finishLookUp()
{
    if (!m_lookUp.valid() || m_lookUp.wait_for(Time()) != std::future_status::ready)
        return;
    const std::optional<Address> address = m_lookUp.get();
    m_link = address ? EnetLink::connect(*address) : nullptr;
    if (!m_link)
        m_failure = address ? Cause::Unreachable : Cause::UnknownAddress;
}

Endpoint& Station::endpoint() const
{
    return m_tunnel ? static_cast<Endpoint&>(*m_tunnel) : *m_participant;
}

bool Station::isEstablished() const
{
    return !m_failure && (m_tunnel ? m_tunnel->hasRoom() : m_participant->hasLobby());
}

std::optional<Cause> Station::endCause() const
{
    const std::optional<Cause> cause = m_tunnel ? m_tunnel->endCause() : m_participant->endCause();
    if (cause == Cause::Unreachable && m_lookUp.valid())
        return Cause::UnknownAddress;
    return m_failure ? m_failure : cause;
}

void Station::service()
{
    if (endCause())
        return;
    finishLookUp();
    if (m_link)
        m_link->deliver(endpoint());
    const Time now = steadyTime();
    endpoint().poll(now);
    if (m_link)
        m_link->flush();
    while (m_participant->work() && steadyTime() - now < workSlice) {
    }
}

void Station::step(Buttons buttons)
{
    if (!m_link)
        return;
    m_participant->step(buttons, steadyTime());
    m_link->flush();
}

void Station::hangUp()
{
    if (m_link)
        endpoint().leave();
    m_link.reset();
}

void Station::send(PeerId peer, const QByteArray& packet, Delivery delivery)
{
    if (m_link)
        m_link->send(peer, packet, delivery);
}

void Station::close(PeerId peer, Cause cause)
{
    if (m_link)
        m_link->close(peer, cause);
}

} // namespace tilecade::net
