#include "net/enet_link.h"
#include "net/net_play.h"
#include "netplay/messages.h"
#include "schema/pack_writer.h"
#include "support/levels.h"
#include "support/net_peer.h"
#include "support/suite.h"

#include <QPointer>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTimer>

using namespace tilecade;
using namespace tilecade::test;
using net::Cause;

namespace {

/// A player in this process, with a loop of about the right rate.
struct NetPlayer : NetPlay {
    NetPlayer()
    {
        const auto keep = [this](Cause why, const QString& text) {
            cause = why;
            message = text;
        };
        connect(this, &NetPlay::failed, keep);
        connect(this, &NetPlay::ended, keep);
        connect(&loop, &QTimer::timeout, [this] { step(held); });
        loop.setTimerType(Qt::PreciseTimer);
        loop.start(1000 / ticksPerSecond);
    }

    bool waitUntilOpen()
    {
        return QTest::qWaitFor([this] { return isOpen() || cause; }, netPatienceMs) && !cause;
    }

    std::optional<Cause> waitForEnd()
    {
        return QTest::qWaitFor([this] { return cause && !message.isEmpty(); }, netPatienceMs) ? cause
                                                                                              : std::nullopt;
    }

    bool waitForTick(int tick)
    {
        return QTest::qWaitFor([&] { return game() && game()->tick() >= tick; }, netPatienceMs);
    }

    std::optional<Cause> cause;
    QString message;
    Buttons held;
    QTimer loop;
};

/// Sends one packet as soon as it is connected.
struct Blurter : net::Endpoint {
    Blurter(const QString& address, QByteArray bytes)
        : link(net::EnetLink::connect(net::Address::loopback(address.section(u':', 1).toUShort()))),
          packet(std::move(bytes))
    {}

    std::optional<Cause> waitForEnd()
    {
        const auto hasEnded = [this] {
            link->deliver(*this);
            return cause.has_value();
        };
        return QTest::qWaitFor(hasEnded, netPatienceMs) ? cause : std::nullopt;
    }

    void connected(net::PeerId peer, const QString&, net::Time) override
    {
        link->send(peer, packet, net::Delivery::Reliable);
    }
    void received(net::PeerId, const QByteArray&, net::Delivery, net::Time) override {}
    void disconnected(net::PeerId, std::optional<Cause> why, net::Time) override { cause = why; }
    void poll(net::Time) override {}
    void leave() override {}

    std::unique_ptr<net::EnetLink> link;
    QByteArray packet;
    std::optional<Cause> cause;
};

LevelSchema duel()
{
    return levelOf("bomber", {"@     &"}, "{}");
}

std::optional<Cause> refusalOf(const Destination& destination)
{
    NetPlayer guest;
    guest.join(destination);
    return guest.waitForEnd();
}

} // namespace

class NetPlayTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileOf(const LevelSchema& level)
    {
        const QString path = m_folder.filePath("level.json");
        putFile(path, writePack({level}));
        return path;
    }

private slots:
    void threeProcessesFinishALevelAlike_data()
    {
        QTest::addColumn<LevelSchema>("level");
        QTest::addColumn<QString>("hostScript");
        QTest::addColumn<QString>("guestScript");
        QTest::addColumn<QString>("status");
        QTest::newRow("adventure") << levelOf("adventure",
                                              {"          ", "          ", "          ", "o  @  &  o",
                                               "xxxxxxxxxx"},
                                              "{}")
                                   << "20- 10U 600L"
                                   << "30- 600R"
                                   << "won";
        QTest::newRow("bomber with a bot")
            << levelOf("bomber", {"@  x  &", "xxxxxxx", "b  ##  "}, "{}") << "20- 15R 10A"
            << "20- 15L 10A"
            << "lost";
    }

    void threeProcessesFinishALevelAlike()
    {
        QFETCH(const LevelSchema, level);
        QFETCH(const QString, hostScript);
        QFETCH(const QString, guestScript);
        QFETCH(const QString, status);
        NetProcess relay;
        NetProcess host;
        NetProcess guest;
        const QString address = relay.startRelay();
        COMPARE_CONTAINS(address, "127.0.0.1:");
        QCOMPARE(host.startHost(address, fileOf(level), hostScript), address);
        guest.startGuest(address, NetProcess::room, guestScript);
        const QString ending = host.awaitLine("finished ");
        COMPARE_CONTAINS(ending, status);
        QCOMPARE(guest.awaitLine("finished "), ending);
#ifndef Q_OS_WIN
        relay.terminate();
        QVERIFY(relay.waitForFinished(netPatienceMs));
        QCOMPARE(relay.exitStatus(), QProcess::NormalExit);
        QCOMPARE(relay.exitCode(), 0);
        QCOMPARE(host.awaitLine("ended "), describe(Cause::RelayStopped));
        QCOMPARE(guest.awaitLine("ended "), describe(Cause::RelayStopped));
        QCOMPARE(relay.output().count(u'\n'), 6);
        QVERIFY(!relay.output().contains(NetProcess::password));
#endif
    }

    void aSessionGoesFromLobbyToGameAndBack()
    {
        auto host = std::make_unique<NetPlayer>();
        host->host({" Ann ", {}, 0, true});
        QVERIFY(!host->isOpen());
        QVERIFY(host->waitUntilOpen());
        QVERIFY(!host->start());
        QVERIFY(!host->setLevel(levelOf({"no player"})));
        QVERIFY(host->setLevel(levelOf("adventure", {"       ", "       ", "@  &  o", "xxxxxxx"}, "{}")));

        NetPlayer guest;
        const QSignalSpy news(host.get(), &NetPlay::announced);
        const QSignalSpy starts(&guest, &NetPlay::gameStarted);
        const QSignalSpy endings(&guest, &NetPlay::endingConfirmed);
        const QSignalSpy returns(&guest, &NetPlay::returnedToLobby);
        guest.join({"Bob", "localhost:" + host->addresses().first().section(u':', 1)});
        QVERIFY(guest.waitUntilOpen());
        QCOMPARE(guest.level(), host->level());
        QCOMPARE(guest.members()[0].name, "Ann");
        QCOMPARE(guest.formOption()->key, "helperForm");
        QVERIFY(!guest.start());
        guest.setForm("owl");
        QTRY_COMPARE_WITH_TIMEOUT(host->members()[1].form, "owl", netPatienceMs);
        QCOMPARE(news.value(0).value(0), "Bob has joined");

        guest.held = Button::Right;
        QVERIFY(host->start());
        QTRY_VERIFY_WITH_TIMEOUT(guest.isEndingConfirmed() && host->isEndingConfirmed() && !endings.isEmpty(),
                                 netPatienceMs);
        QCOMPARE(guest.localPlayer(), 1);
        QVERIFY(guest.replay() == host->replay());
        QCOMPARE(traceReplay(guest.replay()).end, Status::Won);
        QCOMPARE(std::ranges::count(host->takeEvents(), EventType::Pickup, &Event::type), 1);
        QVERIFY(host->start());
        QTRY_COMPARE_WITH_TIMEOUT(starts.size(), 2, netPatienceMs);
        host->returnToLobby();
        QTRY_COMPARE_WITH_TIMEOUT(returns.size(), 1, netPatienceMs);
        QVERIFY(!guest.game());
        host.reset();
        QCOMPARE(guest.waitForEnd(), Cause::HostLeft);
    }

    void aSlotMayDestroyTheSession()
    {
        NetPlayer host;
        host.host({"Ann", {}, 0, true});
        const QSignalSpy news(&host, &NetPlay::announced);
        QStringList stalled;
        connect(&host, &NetPlay::lobbyChanged, [&] { stalled += host.stalledNames(); });
        const QPointer<NetPlay> guest = new NetPlay(this);
        connect(guest, &NetPlay::opened, [&guest] { delete guest; });
        guest->join({"Bob", host.addresses().first()});
        QTRY_COMPARE_WITH_TIMEOUT(news.size(), 2, netPatienceMs);
        QVERIFY(!guest);
        QCOMPARE(host.members().size(), 1);
        QCOMPARE(stalled, QStringList()); // It said goodbye, and did not time out.
    }

    void eachRefusalGivesItsCause()
    {
        NetProcess relay;
        const QString relayAddress = relay.startRelay();
        for (const QString room : {"", "den"}) {
            NetPlayer host;
            if (room.isEmpty())
                host.host({"Ann", "sesame", 0, true});
            else
                host.hostRoom({"Ann", relayAddress, room, "sesame"});
            QVERIFY(host.setLevel(duel()) && host.waitUntilOpen());
            const QString address = host.addresses().first();
            QCOMPARE(refusalOf({"Bob", address, room, "barley"}),
                     room.isEmpty() ? Cause::WrongPassword : Cause::NoRoomOrWrongPassword);
            QCOMPARE(refusalOf({"Ann", address, room, "sesame"}), Cause::PlayerNameTaken);
            QCOMPARE(Blurter(address, net::encode(net::Hello{net::protocolVersion + 1})).waitForEnd(),
                     Cause::OtherVersion);
            for (const int size : {0, 20, 3 * net::largestPacket})
                QCOMPARE(Blurter(address, QByteArray(size, 'x')).waitForEnd(), Cause::Rejected);
            NetPlayer rival;
            if (room.isEmpty())
                rival.host({"Cy", {}, address.section(u':', 1).toUShort(), true});
            else
                rival.hostRoom({"Cy", address, room});
            QCOMPARE(rival.waitForEnd(), room.isEmpty() ? Cause::CannotListen : Cause::RoomNameTaken);

            NetPlayer guest;
            guest.join({"Bob", address, room, "sesame"});
            QVERIFY(guest.waitUntilOpen());
            QCOMPARE(refusalOf({"Cy", address, room, "sesame"}), Cause::RoomFull);
            QVERIFY(host.start() && guest.waitForTick(5));
        }
        QCOMPARE(refusalOf({"Bob", relayAddress}), Cause::RoomNeeded);
        QCOMPARE(refusalOf({" ", relayAddress, "den"}), Cause::BadName);
        for (const QString address : {"", "two words", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:1:2"})
            QCOMPARE(refusalOf({"Bob", address}), Cause::BadAddress);
    }

    // Side by side, as each takes a time-out. The limit of 5 s is tested on simulated time.
    void killedProcessesAreNoticed()
    {
        const QString level = fileOf(duel());
        NetProcess directHost;
        NetPlayer directGuest;
        directGuest.join({"Bob", directHost.startHost({}, level), {}, NetProcess::password});

        NetProcess relay;
        NetProcess relayedHost;
        NetPlayer relayedGuest;
        relayedGuest.join({"Bob", relayedHost.startHost(relay.startRelay(), level), NetProcess::room,
                           NetProcess::password});

        NetProcess doomedRelay;
        NetPlayer strandedHost;
        NetPlayer strandedGuest;
        strandedHost.hostRoom({"Ann", doomedRelay.startRelay(), "den"});
        QVERIFY(strandedHost.waitUntilOpen());
        strandedGuest.join({"Bob", strandedHost.addresses().first(), "den"});

        NetPlayer host;
        NetProcess guest;
        host.host({"Ann", NetProcess::password, 0, true});
        guest.startGuest(host.addresses().first(), {});
        QTRY_COMPARE_WITH_TIMEOUT(host.members().size(), 2, netPatienceMs);
        QVERIFY(host.setLevel(duel()) && host.start());
        QVERIFY(host.waitForTick(5) && directGuest.waitForTick(5) && relayedGuest.waitForTick(5) &&
                strandedGuest.waitUntilOpen());

        const auto deafPort = net::EnetLink::listen(net::Address::loopback(0), 1);
        NetPlayer unheard;
        unheard.join({"Bob", deafPort->address().toString()});
        for (NetProcess* process : {&directHost, &relayedHost, &doomedRelay, &guest})
            process->killNow();
        QTRY_COMPARE_WITH_TIMEOUT(host.stalledNames(), QStringList{"Bob"}, netPatienceMs);
        QCOMPARE(directGuest.waitForEnd(), Cause::HostLost);
        QCOMPARE(relayedGuest.waitForEnd(), Cause::HostLost);
        QCOMPARE(strandedHost.waitForEnd(), Cause::RelayLost);
        QCOMPARE(strandedGuest.waitForEnd(), Cause::RelayLost);
        QCOMPARE(unheard.waitForEnd(), Cause::Unreachable);
        QTRY_COMPARE_WITH_TIMEOUT(host.members()[1].presence, net::Presence::Out, netPatienceMs);

        NetPlayer returned;
        returned.held = Button::Left;
        returned.join({"Bob", host.addresses().first(), {}, NetProcess::password});
        QTRY_VERIFY_WITH_TIMEOUT(host.game()->avatar(1).box.x() < 5 && returned.game(), netPatienceMs);
        QVERIFY(returned.game()->tick() > ticksPerSecond);
    }

#ifdef Q_OS_LINUX // Elsewhere loopback has one address.
    void everyLocalAddressLeadsToTheSameHostOrRelay()
    {
        NetProcess relay;
        const QString relayPort = relay.startRelay({"--listen", "0.0.0.0"}).section(u':', 1);
        for (const QString room : {"", "den"}) {
            NetPlayer host;
            if (room.isEmpty())
                host.host({"Ann", {}, 0, false});
            else
                host.hostRoom({"Ann", "127.0.2.2:" + relayPort, room});
            QVERIFY(host.setLevel(levelOf("bomber", {"@ & & &"}, "{}")) && host.waitUntilOpen());
            const QString port = host.addresses().first().section(u':', 1);
            std::array<NetPlayer, 3> guests;
            for (auto* guest = guests.begin();
                 const QString address : {"127.0.1.1", "127.0.0.1", "127.9.8.7"})
                (guest++)->join({address, address + u':' + port, room});
            QVERIFY(std::ranges::all_of(guests, &NetPlayer::waitUntilOpen));
            QVERIFY(host.start());
            for (NetPlayer& guest : guests)
                QVERIFY(guest.waitForTick(5));
            QVERIFY(!net::EnetLink::listen({0, port.toUShort()}, 1));
            QVERIFY(!net::EnetLink::listen(net::Address::loopback(port.toUShort()), 1));
        }
    }

    void aHostAnswersAtAnyNumberOfAddresses()
    {
        NetPlayer host;
        host.host({"Ann", {}, 0, false});
        const QString port = host.addresses().first().section(u':', 1);
        for (int batch = 0; batch < 6; ++batch) {
            std::array<NetPlayer, 7> callers;
            for (int index = 0; NetPlayer & caller : callers)
                caller.join({"Ann", QStringLiteral("127.1.%1.%2:%3").arg(batch).arg(++index).arg(port)});
            for (NetPlayer& caller : callers)
                QCOMPARE(caller.waitForEnd(), Cause::PlayerNameTaken);
        }
    }
#endif

    void theRelayRefusesWrongUsage()
    {
        const auto taken = net::EnetLink::listen(net::Address::loopback(0), 1);
        for (const auto& [option, value, status] : {std::tuple("--port", QString("65536"), 2),
                                                    {"--port", "x", 2},
                                                    {"--listen", "a b", 2},
                                                    {"--port", QString::number(taken->address().port), 1}}) {
            NetProcess relay;
            relay.start(TILECADE_PROGRAM, {"relay", option, value});
            QVERIFY(relay.waitForFinished(netPatienceMs));
            QCOMPARE(relay.exitCode(), status);
            COMPARE_CONTAINS(relay.output(), value);
        }
    }
};

TILECADE_SUITE(NetPlayTest)
#include "net_play_test.moc"
