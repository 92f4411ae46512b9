#include "support/simulated_network.h"

#include "support/levels.h"

#include <QDir>

namespace tilecade::test {

using namespace net;

void Computer::send(PeerId peer, const QByteArray& packet, Delivery delivery)
{
    QByteArray bytes = packet;
    if (tamper)
        tamper(bytes);
    if (m_network.tap)
        m_network.tap(bytes);
    m_network.post(*this, {.wire = peer, .delivery = delivery, .packet = bytes});
}

void Computer::close(PeerId peer, Cause cause)
{
    m_network.post(*this, {.wire = peer, .closing = cause});
}

std::optional<Cause> Computer::endCause() const
{
    return tunnel ? tunnel->endCause() : participant ? participant->endCause() : closedFor;
}

Endpoint* Computer::endpoint() const
{
    if (relay)
        return relay.get();
    return tunnel ? static_cast<Endpoint*>(tunnel.get()) : participant.get();
}

Computer& SimulatedNetwork::add()
{
    return m_computers.emplace_back(*this, QStringLiteral("computer-%1").arg(m_computers.size()));
}

Computer& SimulatedNetwork::addRelay(RelayLimits limits)
{
    Computer& computer = add();
    computer.relay = std::make_unique<Relay>(
        computer, [this](const QString& line) { log.append(line); }, limits);
    return computer;
}

Computer& SimulatedNetwork::addHost(const Identity& identity, Computer* relay, const QString& room)
{
    Computer& computer = add();
    if (!relay) {
        computer.participant = std::make_unique<Host>(computer, identity);
        return computer;
    }
    computer.tunnel = std::make_unique<RoomTunnel>(computer, room, m_now);
    computer.participant = std::make_unique<Host>(*computer.tunnel, identity);
    computer.tunnel->attach(*computer.participant);
    dial(computer, *relay);
    return computer;
}

Computer& SimulatedNetwork::addGuest(const Identity& identity, Computer& server, const QString& room)
{
    Computer& computer = addStranger(server);
    computer.participant =
        std::make_unique<Guest>(computer, identity, server.relay ? room : QString(), m_now);
    return computer;
}

Computer& SimulatedNetwork::addStranger(Computer& server)
{
    Computer& computer = add();
    dial(computer, server);
    return computer;
}

void SimulatedNetwork::dial(Computer& from, Computer& to)
{
    m_wires.push_back({{&from, &to}});
    from.uplink = static_cast<PeerId>(m_wires.size());
    if (!to.isKilled) {
        post(from, {from.uplink});
        post(to, {from.uplink});
    }
}

void SimulatedNetwork::post(const Computer& from, Transit transit)
{
    Wire& wire = m_wires.at(transit.wire - 1);
    transit.to = wire.ends[0] == &from ? 1 : 0;
    if (!wire.isOpen[1 - transit.to])
        return;
    wire.isOpen[1 - transit.to] = !transit.closing;
    Time at = m_now + Time(std::max(1, m_quality.roundTripMs / 2 +
                                           m_random.between(-m_quality.jitterMs, m_quality.jitterMs)));
    for (; m_random.fraction() < m_quality.loss; at += Time(m_quality.roundTripMs + 4 * m_quality.jitterMs)) {
        if (transit.delivery == Delivery::Unreliable)
            return;
    }
    if (transit.delivery == Delivery::Reliable)
        at = wire.reliableAt[transit.to] = std::max(at, wire.reliableAt[transit.to]);
    m_transits.emplace(at, std::move(transit));
}

void SimulatedNetwork::arrive(const Transit& transit)
{
    Wire& wire = m_wires[transit.wire - 1];
    Computer& to = *wire.ends[transit.to];
    const Computer& from = *wire.ends[1 - transit.to];
    if (to.isKilled || !wire.isOpen[transit.to])
        return;
    if (to.isCutOff || from.isCutOff) {
        if (transit.delivery == Delivery::Reliable)
            m_heldUp.push_back(transit);
        return;
    }
    if (transit.closing) {
        wire.isOpen[transit.to] = false;
        to.closedFor = transit.closing;
    }
    if (!to.endpoint())
        return;
    if (transit.closing)
        to.endpoint()->disconnected(transit.wire, transit.closing, m_now);
    else if (transit.packet)
        to.endpoint()->received(transit.wire, *transit.packet, transit.delivery, m_now);
    else
        to.endpoint()->connected(transit.wire, from.address, m_now);
}

void SimulatedNetwork::passMillisecond()
{
    ++m_now;
    for (const Transit& transit : std::exchange(m_heldUp, {}))
        arrive(transit);
    while (!m_transits.empty() && m_transits.begin()->first <= m_now)
        arrive(m_transits.extract(m_transits.begin()).mapped());
    const bool isPollDue = m_now.count() % 10 == 0;
    for (Computer& computer : m_computers) {
        if (computer.isKilled)
            continue;
        if (isPollDue && computer.endpoint())
            computer.endpoint()->poll(m_now);
        while (isPollDue && computer.participant && computer.participant->work()) {
        }
        computer.ticksDue += computer.tickRate / 1000;
        if (computer.ticksDue < 1)
            continue;
        computer.ticksDue -= 1;
        if (!computer.run())
            continue;
        if (computer.beforeStep)
            computer.beforeStep();
        computer.participant->step(computer.held, m_now);
        if (computer.afterStep)
            computer.afterStep();
    }
}

void SimulatedNetwork::pass(int milliseconds)
{
    for (int count = 0; count < milliseconds; ++count)
        passMillisecond();
}

bool SimulatedNetwork::passUntil(int milliseconds, const std::function<bool()>& condition)
{
    for (int count = 0; count < milliseconds && !condition(); count += 10)
        pass(10);
    return condition();
}

LevelSchema quietArena()
{
    return levelOf("bomber", {"@       &", " x x x x ", "         ", " x x x x ", "&       &"}, "{}");
}

Pack allBuiltInLevels()
{
    Pack levels;
    for (const QFileInfo& file : QDir(dataPath("../../levels")).entryInfoList({"*.json"}))
        levels += packAt(file.filePath());
    return levels;
}

} // namespace tilecade::test
