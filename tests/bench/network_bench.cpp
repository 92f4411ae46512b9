#include "bench/bench.h"
#include "contract/registry.h"
#include "net/relay_server.h"
#include "net/station.h"
#include "support/levels.h"
#include "support/simulated_network.h"

#include <ctime>
#include <thread>

namespace tilecade::bench {

namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

void measureRollbacks()
{
    for (const GameKind* kind : gameKinds()) {
        double slowest = 0;
        QString name;
        for (const LevelSchema& level : test::allBuiltInLevels()) {
            if (findKind(level) != kind)
                continue;
            Random random(1);
            std::vector<double> times;
            while (times.size() < 2000) {
                auto run = net::RollbackRun::start(level, random.next(), seatsOf(level), 0);
                const InputScript script = test::randomScript(random, 2000);
                for (int tick = 0; tick < 2000 && !run->confirmed().isFinished(); ++tick) {
                    run->play(script.at(tick) ^ Button::Left);
                    const Buttons final = script.at(tick - 7);
                    for (int player = 0; player < run->players() && tick >= 7; ++player)
                        run->extend(player, tick - 7, {&final, 1});
                    times.push_back(millisecondsOf([&] { run->settle(); }));
                    run->takeEvents();
                }
            }
            if (percentile(times, 99) > slowest) {
                slowest = percentile(times, 99);
                name = level.name();
            }
        }
        report("8-tick rollback, 99th percentile: " + kind->id, slowest, "ms",
               "target under 1.667; slowest is " + name);
    }
}

double threadSeconds()
{
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
#else
    return 0;
#endif
}

/// The relay's own loop, on a thread of its own.
class RelayThread {
public:
    RelayThread() = default;
    ~RelayThread()
    {
        m_isStopped = true;
        m_thread.join();
    }

    net::Address address() const { return m_address; }
    /// In percent of a core, from the opening of the probe's room to that of the next.
    double loadWhileProbed() const { return m_load; }

private:
    void watchLog(const QString& line)
    {
        if (line.contains(u"opens room \"probe\"")) {
            m_probeClock.start();
            m_secondsBefore = threadSeconds();
        } else if (m_probeClock.isValid() && line.contains(u"opens room")) {
            m_load = 100 * (threadSeconds() - m_secondsBefore) * 1000 /
                     static_cast<double>(m_probeClock.elapsed());
        }
    }

    std::unique_ptr<net::EnetLink> m_link = net::listenAsRelay(net::Address::loopback(0));
    net::Address m_address = m_link->address();
    std::atomic<bool> m_isStopped = false;
    QElapsedTimer m_probeClock;
    double m_secondsBefore = 0;
    std::atomic<double> m_load = 0;
    std::thread m_thread{[this] {
        serveRelay(
            *m_link, [this](const QString& line) { watchLog(line); }, m_isStopped);
    }};
};

/// Real hosts and guests on one thread. Each changes its buttons six times a second.
class Crowd {
public:
    void addRoom(const QString& relay, int players)
    {
        const QString room = QString::number(stations.size());
        stations.push_back(relay.isEmpty() ? net::Station::hostAt(net::Address::loopback(0), {"Host"})
                                           : net::Station::hostRoom(relay, room, {"Host"}));
        const net::Station& host = *stations.back();
        serviceUntil([&] { return host.isEstablished(); });
        for (int guest = 1; guest < players; ++guest)
            stations.push_back(net::Station::join(host.addresses().first(), room, {QString::number(guest)}));
        serviceUntil([&] { return host.host()->roster().members.size() == players; });
    }

    void start()
    {
        for (const auto& station : stations) {
            if (net::Host* host = station->host();
                host && !(host->setLevel(test::quietArena()) && host->start(0, net::steadyTime())))
                qFatal("The arena does not start");
        }
        play(1);
    }

    /// The stations take turns, spread over each tick.
    void play(int seconds)
    {
        m_held.resize(stations.size());
        const auto begin = SteadyClock::now();
        for (qint64 turn = 0; turn < seconds * ticksPerSecond * std::ssize(stations); ++turn) {
            const size_t index = turn % stations.size();
            if (const auto due = begin + turn * 1'000'000'000ns / (ticksPerSecond * std::ssize(stations));
                due > SteadyClock::now())
                std::this_thread::sleep_until(due);
            if (m_random.below(10) == 0)
                m_held[index] ^= Buttons::fromInt(1 << m_random.below(4));
            stations[index]->service();
            stations[index]->step(m_held[index]);
        }
    }

    std::vector<std::unique_ptr<net::Station>> stations;

private:
    void serviceUntil(const std::function<bool()>& condition)
    {
        while (!condition()) {
            for (const auto& station : stations) {
                station->service();
                if (station->endCause())
                    qFatal("%s", qPrintable(describe(*station->endCause())));
            }
        }
    }

    Random m_random;
    std::vector<Buttons> m_held;
};

void measureTraffic(int players)
{
    constexpr int seconds = 5;
    Crowd crowd;
    crowd.addRoom({}, players);
    crowd.start();
    const auto counts = [&crowd](int index) {
        return std::pair(crowd.stations[index]->link()->bytesSent(),
                         crowd.stations[index]->link()->bytesReceived());
    };
    const std::array before{counts(0), counts(1)};
    crowd.play(seconds);
    for (const int index : {1, 0}) {
        const double up = static_cast<double>(counts(index).first - before[index].first) / seconds / 1000;
        const double down = static_cast<double>(counts(index).second - before[index].second) / seconds / 1000;
        report(QStringLiteral("Traffic of %1, %2 players, with UDP and IP headers")
                   .arg(index == 0 ? "the host" : "a guest")
                   .arg(players),
               up + down, "kB/s",
               QString::asprintf("%.1f up, %.1f down; target under 10 a player", up, down));
    }
}

/// Either end of a timed packet.
struct Probe : net::Endpoint {
    explicit Probe(std::unique_ptr<net::EnetLink> opened) : link(std::move(opened)) {}

    void connected(net::PeerId id, const QString&, net::Time) override { peer = id; }
    void received(net::PeerId, const QByteArray&, net::Delivery, net::Time) override { ++packets; }
    void disconnected(net::PeerId, std::optional<net::Cause>, net::Time) override
    {
        qFatal("A probe was dropped");
    }
    void poll(net::Time) override {}
    void leave() override {}

    void say(const net::Message& message, net::Delivery delivery = net::Delivery::Unreliable)
    {
        link->send(peer, encode(message), delivery);
        link->flush();
    }

    /// False after a second without a packet.
    bool await()
    {
        const net::Time end = net::steadyTime() + 1s;
        for (const int before = packets; packets == before && net::steadyTime() < end; link->deliver(*this))
            link->wait(1ms);
        return net::steadyTime() < end;
    }

    std::unique_ptr<net::EnetLink> link;
    net::PeerId peer = 0;
    int packets = 0;
};

/// From a guest's sending to its host's receiving, 100 times a second.
std::vector<double> probeDelays(std::optional<net::Address> relay, int count)
{
    Probe host(relay ? net::EnetLink::connect(*relay) : net::EnetLink::listen(net::Address::loopback(0), 1));
    Probe guest(net::EnetLink::connect(relay.value_or(host.link->address())));
    while (host.peer == 0 || guest.peer == 0) {
        host.link->deliver(host);
        guest.link->deliver(guest);
    }
    if (relay) {
        host.say(net::Hello{.opensRoom = true, .room = "probe"}, net::Delivery::Reliable);
        host.await();
        guest.say(net::Hello{.room = "probe", .playerName = "probe"}, net::Delivery::Reliable);
    }
    std::vector<double> delays;
    while (std::ssize(delays) < count) {
        host.say(net::Ping());
        std::this_thread::sleep_for(10ms);
        host.link->deliver(host);
        guest.link->deliver(guest);
        delays.push_back(millisecondsOf([&] {
            guest.say(net::Ping());
            host.await();
        }));
    }
    return delays;
}

void measureRelay()
{
    constexpr int rooms = 200;
    constexpr int seconds = 8;
    const std::vector<double> direct = probeDelays({}, 200);
    RelayThread relay;
    Crowd crowd;
    for (int room = 0; room < rooms; ++room)
        crowd.addRoom(relay.address().toString(), 2);
    crowd.start();

    std::vector<double> relayed;
    std::thread prober([&] { relayed = probeDelays(relay.address(), 80 * seconds); });
    const double elapsed = millisecondsOf([&] { crowd.play(seconds); });
    prober.join();
    crowd.addRoom(relay.address().toString(), 2); // Its line in the log ends the measuring of the load.
    const auto inStep = std::ranges::count_if(crowd.stations, [](const auto& station) {
        const net::RollbackRun* run = station->participant().run();
        return !station->host() && !station->endCause() && run &&
               run->confirmed().tick() > seconds * ticksPerSecond;
    });
    report("Rooms of two that one relay kept in step", static_cast<double>(inStep), "",
           QString::asprintf("target %d; %d s of play took %.1f s", rooms, seconds, elapsed / 1000));
    report("The relay's load", relay.loadWhileProbed(), "%", "of one core");
    report("Delay that it adds one way, median", percentile(relayed, 50) - percentile(direct, 50), "ms",
           QString::asprintf("99th percentile %.3f", percentile(relayed, 99) - percentile(direct, 50)));
}

} // namespace

void measureNetwork()
{
    measureRollbacks();
    measureTraffic(2);
    measureTraffic(4);
    measureRelay();
}

} // namespace tilecade::bench
