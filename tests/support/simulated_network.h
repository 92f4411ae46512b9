#pragma once

#include "core/random.h"
#include "netplay/guest.h"
#include "netplay/host.h"
#include "netplay/relay.h"
#include "netplay/room_tunnel.h"

#include <deque>

namespace tilecade::test {

/// Of the way between any two computers.
struct LinkQuality {
    int roundTripMs = 20;
    /// Each packet comes up to this much earlier or later, which also reorders them.
    int jitterMs = 0;
    double loss = 0;
};

constexpr LinkQuality badLink{150, 30, 0.05};

class SimulatedNetwork;

/// One program. Without an endpoint it sends only what a test makes it send.
class Computer final : public net::Link {
public:
    Computer(SimulatedNetwork& network, QString ownAddress)
        : address(std::move(ownAddress)), m_network(network)
    {}

    void send(net::PeerId peer, const QByteArray& packet, net::Delivery delivery) override;
    void close(net::PeerId peer, net::Cause cause) override;

    net::Host& host() const { return dynamic_cast<net::Host&>(*participant); }
    net::Guest& guest() const { return dynamic_cast<net::Guest&>(*participant); }
    net::RollbackRun* run() const { return participant ? participant->run() : nullptr; }
    QList<net::Member> members() const { return participant->roster().members; }
    std::optional<net::Cause> endCause() const;
    net::Endpoint* endpoint() const;

    QString address;
    std::unique_ptr<net::Relay> relay;
    std::unique_ptr<net::RoomTunnel> tunnel;
    std::unique_ptr<net::Participant> participant;
    /// The link that it dialled.
    net::PeerId uplink = 0;
    std::optional<net::Cause> closedFor;
    /// It does nothing, and what is sent to it is lost.
    bool isKilled = false;
    /// It runs, but its unreliable packets are lost and the others are held up.
    bool isCutOff = false;
    Buttons held;
    /// Its loop's ticks per second.
    double tickRate = ticksPerSecond;
    double ticksDue = 0;
    /// Called around each step.
    std::function<void()> beforeStep;
    std::function<void()> afterStep;
    /// May change each packet that it sends.
    std::function<void(QByteArray&)> tamper;

private:
    SimulatedNetwork& m_network;
};

/// Computers and the links between them, on simulated time.
class SimulatedNetwork {
public:
    explicit SimulatedNetwork(LinkQuality quality = {}, quint64 seed = 1) : m_quality(quality), m_random(seed)
    {}

    Computer& addRelay(net::RelayLimits limits = {});
    /// With a relay, it makes the room there.
    Computer& addHost(const net::Identity& identity, Computer* relay = nullptr, const QString& room = "den");
    /// At a relay it asks for the room.
    Computer& addGuest(const net::Identity& identity, Computer& server, const QString& room = "den");
    Computer& addStranger(Computer& server);

    net::Time now() const { return m_now; }
    void pass(int milliseconds);
    /// False if it does not come true in that time.
    bool passUntil(int milliseconds, const std::function<bool()>& condition);

    QStringList log;
    /// Called with every packet that is sent.
    std::function<void(const QByteArray&)> tap;

private:
    friend class Computer;

    struct Wire {
        std::array<Computer*, 2> ends;
        std::array<bool, 2> isOpen{true, true};
        /// When the latest reliable packet reaches each end.
        std::array<net::Time, 2> reliableAt{};
    };

    struct Transit {
        net::PeerId wire = 0;
        int to = 0;
        net::Delivery delivery = net::Delivery::Reliable;
        /// With neither, the link has just opened.
        std::optional<QByteArray> packet = {};
        std::optional<net::Cause> closing = {};
    };

    Computer& add();
    void dial(Computer& from, Computer& to);
    void post(const Computer& from, Transit transit);
    void arrive(const Transit& transit);
    void passMillisecond();

    LinkQuality m_quality;
    Random m_random;
    net::Time m_now{1'000'000};
    std::deque<Computer> m_computers;
    std::vector<Wire> m_wires;
    std::multimap<net::Time, Transit> m_transits;
    std::vector<Transit> m_heldUp;
};

/// A battle for four in which nobody is hurt unless somebody drops a bomb.
LevelSchema quietArena();
/// Every level in levels/.
Pack allBuiltInLevels();

} // namespace tilecade::test
