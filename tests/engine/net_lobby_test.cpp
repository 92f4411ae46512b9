#include "contract/registry.h"
#include "core/absence.h"
#include "support/levels.h"
#include "support/simulated_network.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::net;
using namespace tilecade::test;

namespace {

/// Ann hosts the quiet arena with a password, and Bob has joined.
struct Table : SimulatedNetwork {
    explicit Table(bool isRelayed)
        : SimulatedNetwork({150, 10}), relay(isRelayed ? &addRelay() : nullptr),
          host(addHost({"Ann", "sesame"}, relay)), server(relay ? *relay : host), guest(join("Bob"))
    {
        if (!host.host().setLevel(quietArena()))
            qFatal("The arena has an error");
        pass(500);
    }

    /// Returns when the answer is there.
    Computer& join(const QString& name, const QString& password = "sesame", const QString& release = {},
                   const QString& address = {})
    {
        pass(300);
        Computer& computer = addGuest({name, password, release}, server);
        if (!address.isEmpty())
            computer.address = address;
        passUntil(5000, [&computer] { return computer.endCause() || !computer.members().isEmpty(); });
        return computer;
    }

    bool start()
    {
        const bool isStarted = static_cast<bool>(host.host().start(7, now()));
        pass(2000);
        return isStarted;
    }

    Computer* relay;
    Computer& host;
    Computer& server;
    Computer& guest;
};

bool isRelayed()
{
    QFETCH_GLOBAL(const bool, throughRelay);
    return throughRelay;
}

} // namespace

class NetLobbyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("throughRelay");
        QTest::newRow("direct") << false;
        QTest::newRow("relay") << true;
    }

    void readinessLastsUntilAGameStartsOrAnotherIsChosen()
    {
        Table table(isRelayed());
        const auto sayReady = [&] {
            table.guest.guest().setReady(true);
            table.pass(1500);
            return table.host.members()[1].isReady && table.guest.members()[1].isReady;
        };
        QVERIFY(sayReady());
        QVERIFY(table.host.host().setLevel(builtInPack("adventure").first()));
        QVERIFY(!table.host.members()[1].isReady);
        QVERIFY(sayReady());
        QVERIFY(table.host.host().setLevel(builtInPack("adventure").last()));
        QVERIFY(table.host.members()[1].isReady);
        QVERIFY(table.start());
        QVERIFY(!table.guest.members()[1].isReady);
    }

    void theLobbyShowsWhoIsIn()
    {
        Table table(isRelayed());
        table.pass(2000);
        const QList<Member> members = table.guest.members();
        QCOMPARE(members.size(), 2);
        QCOMPARE(members[0].name, "Ann");
        QCOMPARE(members[1].seat, 1);
        QVERIFY(std::abs(members[1].pingMs - (isRelayed() ? 300 : 150)) < 40);
        QCOMPARE(table.guest.participant->level()->schema(), quietArena());
        table.guest.participant->leave();
        QVERIFY(table.passUntil(400, [&] { return table.host.members().size() == 1; }));
    }

    void eachRefusalSaysWhyAndDisturbsNothing()
    {
        Table table(isRelayed());
        QVERIFY(table.start());
        QCOMPARE(table.join("Cy", "barley").endCause(),
                 isRelayed() ? Cause::NoRoomOrWrongPassword : Cause::WrongPassword);
        QCOMPARE(table.join("Cy", "sesame", "9.9").endCause(), Cause::OtherVersion);
        QCOMPARE(table.join("ann").endCause(), Cause::PlayerNameTaken);
        QCOMPARE(table.join("BOB").endCause(), Cause::PlayerNameTaken);
        Computer& newer = table.addStranger(table.server);
        newer.send(newer.uplink, encode(Hello{protocolVersion + 1}) + "more", Delivery::Reliable);
        Computer& older = table.addStranger(table.server);
        older.send(older.uplink, encode(Hello{1}) + "more", Delivery::Reliable);
        QVERIFY(!table.join("Cy").endCause());
        QVERIFY(!table.join("Di").endCause());
        QCOMPARE(older.endCause(), Cause::OtherVersion);
        QCOMPARE(table.join("Ed").endCause(), Cause::RoomFull);
        QCOMPARE(newer.endCause(), Cause::OtherVersion);
        QVERIFY(!table.guest.endCause());
        QVERIFY(std::abs(table.guest.run()->tick() - table.host.run()->tick()) < 4);
    }

    void wrongTriesAreLimitedForEachAddress()
    {
        Table table(isRelayed());
        for (int count = 0; count < 5; ++count)
            QVERIFY(table.join("Cy", "guess", {}, "guesser").endCause() != Cause::TooManyTries);
        QCOMPARE(table.join("Cy", "sesame", {}, "guesser").endCause(), Cause::TooManyTries);
        QVERIFY(!table.join("Di").endCause());
        table.pass(10000);
        QVERIFY(!table.join("Cy", "sesame", {}, "guesser").endCause());
    }

    void anOverheardAnswerIsOfNoUse()
    {
        Table table(isRelayed());
        QByteArrayList overheard;
        table.tap = [&overheard](const QByteArray& packet) { overheard.append(packet); };
        QVERIFY(!table.join("Cy").endCause());
        QVERIFY(!overheard.join().contains("sesame"));
        QVERIFY(!table.log.join(u' ').contains("sesame"));
        const QByteArray answer = *std::ranges::find_if(
            overheard, [](const QByteArray& packet) { return decodeAs<Answer>(packet).has_value(); });
        Computer& mimic = table.addGuest({"Di"}, table.server);
        mimic.tamper = [&answer](QByteArray& packet) { packet = decodeAs<Answer>(packet) ? answer : packet; };
        table.pass(2000);
        QCOMPARE(mimic.endCause(), isRelayed() ? Cause::NoRoomOrWrongPassword : Cause::WrongPassword);
    }

    void aStallShowsWithinASecondAndPasses()
    {
        Table table(isRelayed());
        QVERIFY(table.start());
        table.guest.held = Button::Up;
        table.guest.isCutOff = true;
        const int tick = table.host.run()->tick();
        table.pass(1000);
        QCOMPARE(table.host.members()[1].presence, Presence::Stalled);
        QCOMPARE(table.guest.members()[0].presence, Presence::Stalled);
        table.pass(2000);
        QVERIFY(table.host.run()->confirmed().tick() >= tick + 178);
        QCOMPARE(table.host.run()->tracks()[1].back(), Buttons());
        QVERIFY(table.guest.participant->isWaiting());
        table.guest.isCutOff = false;
        table.pass(2000);
        QCOMPARE(table.guest.members()[1].presence, Presence::Connected);
        QCOMPARE(table.host.run()->tracks()[1].back(), Buttons(Button::Up));
        QCOMPARE(table.guest.guest().restores(), 0);
    }

    void aKilledGuestRejoins()
    {
        for (const bool waitsUntilOut : {true, false}) {
            Table table(isRelayed());
            QVERIFY(table.start());
            table.host.held = Button::Right;
            table.pass(60000);
            table.guest.isKilled = true;
            if (waitsUntilOut)
                QVERIFY(
                    table.passUntil(5000, [&] { return table.host.members()[1].presence == Presence::Out; }));
            Computer& again = table.addGuest({"Bob", "sesame"}, table.server);
            again.held = Button::Up;
            QVERIFY(
                table.passUntil(5000, [&] { return table.host.run()->tracks()[1].back() == again.held; }));
            table.pass(6000);
            QCOMPARE(again.run()->localPlayer(), 1);
            QCOMPARE(again.members()[1].presence, Presence::Connected);
            QCOMPARE(again.guest().restores(), 0);
            QCOMPARE(again.run()->predicted().avatar(0).box, table.host.run()->predicted().avatar(0).box);
        }
    }

    void aGuestWhoLeavesIsOffEverybodysFieldUntilTheyRejoin()
    {
        Table table(isRelayed());
        Computer& third = table.join("Cy");
        QVERIFY(table.start());
        const auto isOff = [](const Computer& computer) {
            return computer.run()->predicted().standings()[1].isOut;
        };
        QVERIFY(!isOff(table.host) && !isOff(third));
        table.guest.participant->leave();
        table.pass(1000);
        QVERIFY(isOff(table.host) && isOff(third));

        Computer& again = table.join("Bob");
        table.pass(3000);
        QVERIFY(!isOff(table.host) && !isOff(third) && !isOff(again));
        QCOMPARE(again.guest().restores() + third.guest().restores(), 0);

        again.participant->leave();
        third.isKilled = true;
        QVERIFY(table.passUntil(40000, [&] { return table.host.run()->confirmed().isFinished(); }));
        QCOMPARE(table.host.run()->confirmed().winner(), 0);
        const Replay replay = table.host.run()->replay();
        QCOMPARE(traceReplay(replay).end, Status::Won);
    }

    void everybodyKnowsTheNextGameBeforeItStarts()
    {
        Table table(isRelayed());
        QVERIFY(table.host.host().setLevel(builtInPack("adventure").first()));
        table.host.host().setSeed(7);
        table.guest.participant->setForm("owl");
        table.pass(1000);
        const GameSetup expected = table.guest.participant->nextGame().value();
        QVERIFY(expected == table.host.participant->nextGame());
        QVERIFY(table.start());
        const RollbackRun& run = *table.guest.run();
        QVERIFY(expected == (GameSetup{run.level(), run.seed(), run.players()}));
    }

    void aGuestLeavesLongWorkToItsExecutorAndStaysIn()
    {
        Table table(isRelayed());
        QVERIFY(table.start());
        table.guest.participant->leave();
        table.pass(5000);
        QList<std::function<void()>> jobs;
        Computer& again = table.addStranger(table.server);
        again.participant =
            std::make_unique<Guest>(again, Identity{"Bob", "sesame"}, isRelayed() ? "den" : "", table.now(),
                                    [&jobs](const std::function<void()>& job) { jobs.append(job); });
        table.pass(10000);
        QVERIFY(!again.run() && !again.participant->level() && again.participant->loading());
        QCOMPARE(table.host.members()[1].presence, Presence::Connected);
        QCOMPARE(table.host.run()->tracks()[1].back(), absent);

        for (const auto& job : std::as_const(jobs))
            job();
        QVERIFY(table.passUntil(5000, [&] { return again.run(); }));
        QVERIFY(table.host.run()->tick() - again.run()->tick() < 30);
        QVERIFY(again.participant->level() && !again.participant->loading());
    }

    void theHostsEndIsToldInTime()
    {
        Table killed(isRelayed());
        killed.host.isKilled = true;
        killed.pass(5000);
        QCOMPARE(killed.guest.endCause(), Cause::HostLost);
        Table left(isRelayed());
        left.host.endpoint()->leave();
        left.pass(300);
        QCOMPARE(left.guest.endCause(), Cause::HostLeft);
    }

    void theServersEndIsToldInTime()
    {
        Table table(isRelayed());
        QVERIFY(table.start());
        table.server.isKilled = true;
        const Computer& late = table.addGuest({"Cy"}, table.server);
        table.pass(5000);
        QCOMPARE(late.endCause(), Cause::Unreachable);
        QCOMPARE(table.guest.endCause(), isRelayed() ? Cause::RelayLost : Cause::HostLost);
        QCOMPARE(table.host.endCause(), isRelayed() ? std::optional(Cause::RelayLost) : std::nullopt);
    }

    void thoseWithoutASeatSitOut()
    {
        Table table(isRelayed());
        const Computer& third = table.join("Cy");
        QVERIFY(table.host.host().setLevel(levelOf("bomber", {"@  &"}, "{}")));
        QVERIFY(table.start());
        QVERIFY(!third.members()[2].seat && !third.run() && third.participant->roster().isGameRunning);
        QVERIFY(table.host.host().setLevel(quietArena()));
        QVERIFY(table.start());
        QCOMPARE(third.run()->localPlayer(), 2);
        table.host.host().returnToLobby();
        table.pass(500);
        QVERIFY(!third.run() && !third.participant->roster().isGameRunning);
    }

    void eachSeatSetsItsOwnForm()
    {
        Table table(isRelayed());
        QVERIFY(table.host.host().setLevel(builtInPack("adventure").first()));
        table.host.participant->setForm("dragon");
        table.guest.participant->setForm("owl");
        table.pass(1000);
        QCOMPARE(table.guest.members()[1].form, "owl");
        QVERIFY(table.start());
        const LevelSchema played = table.guest.run()->replay().level;
        QCOMPARE(played.options()["helperForm"].toString(), "owl");
        QVERIFY(!played.options().contains("heroForm"));
    }

    void nothingMovesUntilALargeLevelHasArrived()
    {
        Table table(isRelayed());
        LevelSchema level = quietArena();
        level.properties.setText("hint", QString(largestLevel, u'a'));
        COMPARE_CONTAINS(table.host.host().setLevel(level).error(), "too large");
        level.properties.setText("hint", QString(largestLevel / 2, u'a'));
        QVERIFY(table.host.host().setLevel(level));
        QVERIFY(table.passUntil(
            5000, [&] { return table.guest.participant->loading().value_or(Loading()).percent > 30; }));
        QCOMPARE(table.guest.participant->loading()->stage, Loading::Stage::Level);
        QVERIFY(table.start());
        QVERIFY(table.passUntil(15000, [&] { return table.guest.run(); }));
        QCOMPARE(table.host.run()->tick(), 0);
        QVERIFY(table.passUntil(1000, [&] { return table.guest.run()->tick() > 0; }));
    }
};

TILECADE_SUITE(NetLobbyTest)
#include "net_lobby_test.moc"
