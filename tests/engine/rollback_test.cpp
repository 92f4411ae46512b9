#include "contract/registry.h"
#include "support/levels.h"
#include "support/simulated_network.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::net;
using namespace tilecade::test;

namespace {

Buttons randomButtons(Random& random)
{
    return Buttons::fromInt(random.below(8) == 0 ? random.below(32) : random.below(16));
}

/// Changes its buttons about five times a second.
void playAtRandom(Computer& computer, Random& random)
{
    computer.beforeStep = [&computer, &random] {
        if (random.below(12) == 0)
            computer.held = randomButtons(random);
    };
}

/// Runs it again to the tick that the run has confirmed.
quint64 checksumOfReplay(const RollbackRun& run)
{
    const Replay replay = run.replay();
    const auto game = replay.start();
    runReplay(**game, replay);
    while ((*game)->tick() < run.confirmed().tick()) {
        Inputs inputs;
        for (int player = 0; player < run.players(); ++player)
            inputs[player] = run.tracks()[player][(*game)->tick()];
        (*game)->step(inputs);
    }
    return (*game)->checksum();
}

void addNetworkGames()
{
    QTest::addColumn<Pack>("levels");
    for (const GameKind* kind : gameKinds()) {
        Pack levels = allBuiltInLevels();
        levels.removeIf(
            [kind](const LevelSchema& level) { return findKind(level) != kind || seatsOf(level) < 2; });
        if (kind->mostPlayers > 1)
            QTest::newRow(qPrintable(kind->id)) << levels;
    }
}

} // namespace

class RollbackTest : public QObject {
    Q_OBJECT

private slots:
    void rollingBackOnEveryTickChangesNothing_data()
    {
        QTest::addColumn<Pack>("levels");
        for (const GameKind* kind : gameKinds()) {
            Pack levels = allBuiltInLevels();
            levels.removeIf([kind](const LevelSchema& level) { return findKind(level) != kind; });
            QTest::newRow(qPrintable(kind->id)) << (levels << kind->starterLevel());
        }
    }

    // The local buttons that are played are never those that become final eight ticks later.
    void rollingBackOnEveryTickChangesNothing()
    {
        QFETCH(const Pack, levels);
        QVERIFY(levels.size() > 1);
        Random random(3);
        for (const LevelSchema& level : levels) {
            const int players = seatsOf(level);
            const quint64 seed = random.next();
            auto run = RollbackRun::start(level, seed, players, 0);
            const auto straight = startGame(level, seed, players);
            QVERIFY2(run && straight, qPrintable(level.name()));
            QList<Inputs> truth{Inputs()};
            for (int tick = 0; tick < 600 && !(*straight)->isFinished(); ++tick) {
                truth.append(truth.last());
                if (random.below(6) == 0)
                    truth.last()[random.below(players)] = randomButtons(random);
                run->play(truth[tick][0] ^ Button::Left);
                if (tick < 8)
                    continue;
                for (int player = 0; player < players; ++player)
                    run->extend(player, tick - 8, {&truth[tick - 8][player], 1});
                run->settle();
                (*straight)->step(truth[tick - 8]);
                QCOMPARE(run->confirmed().checksum(), (*straight)->checksum());

                const auto expected = (*straight)->clone();
                for (int ahead = tick - 7; ahead <= tick && !expected->isFinished(); ++ahead) {
                    Inputs guess = truth[tick - 8];
                    guess[0] = truth[ahead][0] ^ Button::Left;
                    expected->step(guess);
                }
                QCOMPARE(run->predicted().checksum(), expected->checksum());
            }
            // A copy that shares state with its original would have misled both of the above.
            QCOMPARE(checksumOfReplay(*run), run->confirmed().checksum());
        }
    }

    void eachEventShowsOnce()
    {
        auto run = RollbackRun::start(quietArena(), 0, 2, 0);
        QList<int> placers;
        for (int tick = 0; tick < 40; ++tick) {
            const Buttons own = tick == 10 ? Button::Action : Buttons();
            run->play(own);
            run->extend(0, tick, {&own, 1});
            // The other's buttons come late and keep changing.
            const Buttons other = tick == 20 ? Button::Action : tick % 2 == 0 ? Button::Up : Buttons();
            run->extend(1, tick - 8, {&other, tick >= 8 ? 1U : 0U});
            for (const Event& event : run->takeEvents()) {
                if (event.type == EventType::Place)
                    placers.append(event.player);
            }
        }
        QCOMPARE(placers, (QList{0, 1}));
    }

    void tenMinutesOnABadLinkStayInStep_data() { addNetworkGames(); }

    void tenMinutesOnABadLinkStayInStep()
    {
        QFETCH(const Pack, levels);
        QVERIFY(!levels.isEmpty());
        SimulatedNetwork network(badLink);
        Random random(5);
        Computer& host = network.addHost({"Ann"});
        Computer& guest = network.addGuest({"Bob"}, host);
        guest.tickRate *= 1.002;
        playAtRandom(host, random);
        playAtRandom(guest, random);
        QVERIFY(network.passUntil(3000, [&] { return guest.members().size() == 2; }));

        int ticks = 0;
        int furthestApart = 0;
        const auto isOver = [&] {
            if (guest.participant->round() != host.participant->round())
                return false;
            if (host.run()->tick() > 120 && !host.run()->confirmed().isFinished())
                furthestApart = std::max(furthestApart, std::abs(host.run()->tick() - guest.run()->tick()));
            return host.run()->confirmed().isFinished() && guest.run()->confirmed().isFinished();
        };
        for (int round = 0; ticks < 36000; ++round) {
            QVERIFY(host.host().setLevel(levels[round % levels.size()]));
            QVERIFY(host.host().start(random.next(), network.now()));
            if (!network.passUntil(100000, isOver)) {
                host.tickRate = 0; // So that the guest can confirm as far as the host.
                network.pass(2000);
                host.tickRate = ticksPerSecond;
            }
            QCOMPARE(guest.run()->confirmed().tick(), host.run()->confirmed().tick());
            QCOMPARE(guest.run()->confirmed().checksum(), host.run()->confirmed().checksum());
            QVERIFY(guest.run()->replay() == host.run()->replay());
            QCOMPARE(checksumOfReplay(*guest.run()), host.run()->confirmed().checksum());
            QCOMPARE(guest.guest().restores(), 0);
            ticks += host.run()->confirmed().tick();
        }
        QVERIFY2(furthestApart <= 6, qPrintable(QString::number(furthestApart)));
    }

    void ownMovesShowOnTheNextTickAndStand()
    {
        SimulatedNetwork network(badLink);
        Computer& host = network.addHost({"Ann"});
        Computer& guest = network.addGuest({"Bob"}, host);
        QVERIFY(host.host().setLevel(quietArena()));
        network.pass(2000);
        QVERIFY(host.host().start(0, network.now()));
        network.pass(3000);
        for (int move = 0; move < 600; ++move) {
            Computer& mover = move % 2 == 0 ? guest : host;
            const int player = mover.run()->localPlayer();
            const auto place = [player](const Game& game) { return game.avatar(player).box.center(); };
            const QPointF before = place(mover.run()->predicted());
            const int tick = mover.run()->tick();
            const Buttons button = before.x() < 4 ? Button::Right : Button::Left;
            mover.participant->step(button, network.now());
            mover.ticksDue -= 1;
            QCOMPARE(mover.run()->tick(), tick + 1);
            QVERIFY(place(mover.run()->predicted()) != before);
            network.pass(1000);
            QCOMPARE(host.run()->tracks()[player][tick], button);
        }
    }

    void aGuestThatGoesAstrayGetsTheHostsState()
    {
        SimulatedNetwork network(badLink);
        Computer& host = network.addHost({"Ann"});
        Computer& guest = network.addGuest({"Bob"}, host);
        QVERIFY(host.host().setLevel(quietArena()));
        network.pass(2000);
        QVERIFY(host.host().start(0, network.now()));
        network.pass(3000);
        const auto leadAstray = [&] {
            // Shorter than the round trip, or the guest claims buttons that the host has not pressed yet.
            const Track untrue(4, Button::Right);
            guest.run()->extend(0, guest.run()->known(0), untrue);
            network.pass(4000);
        };
        for (int restores = 1; restores <= mostRestores; ++restores) {
            leadAstray();
            QCOMPARE(guest.guest().restores(), restores);
            QCOMPARE(guest.run()->predicted().avatar(0).box, host.run()->predicted().avatar(0).box);
            QVERIFY(std::abs(guest.run()->tick() - host.run()->tick()) <= 6);
        }
        leadAstray();
        QCOMPARE(guest.endCause(), Cause::OutOfSync);
    }
};

TILECADE_SUITE(RollbackTest)
#include "rollback_test.moc"
