#include "bomber/bomber_game.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class BomberBotTest : public QObject {
    Q_OBJECT

    using Interval = bomber::DangerMap::Interval;
    using Kind = bomber::Target::Kind;

    static bomber::Field fieldOf(const QStringList& rows)
    {
        return bomber::Field(SymbolGrid::fromStrings(rows));
    }
    /// With its first earth blown away, and the flames out.
    static bomber::Field dug(const QStringList& rows, QPoint bomb)
    {
        bomber::Field field = fieldOf(rows);
        field.placeBomb(bomb, 1, 0);
        field.advanceTo(108);
        field.advanceTo(200);
        return field;
    }
    static std::vector<bomber::Target> targetsOf(const bomber::Field& field, QPoint cell,
                                                 const bomber::Aims& aims)
    {
        const bomber::DangerMap danger(field);
        return chooseTargets(field, danger, bomber::Paths::keepingClear(field, danger, cell), aims);
    }

private slots:
    void dangerFollowsChainsAndClearedEarth()
    {
        bomber::Field field = fieldOf({"    #   ", "xxx xxxx"});
        field.placeBomb({0, 0}, 1, 0);
        field.advanceTo(10);
        field.placeBomb({1, 0}, 1, 0);
        field.placeBomb({5, 0}, 1, 0);
        field.advanceTo(60);
        field.placeBomb({7, 0}, 4, 0);
        const bomber::DangerMap danger(field);
        QCOMPARE(danger.intervalAt({2, 0}), (Interval{108, 150}));
        QCOMPARE(danger.intervalAt({4, 0}), (Interval{118, 210}));
        QCOMPARE(danger.intervalAt({3, 0}), (Interval{168, 210}));
        QCOMPARE(danger.intervalAt({3, 1}), Interval());
        QVERIFY(danger.isSafeDuring({3, 0}, {100, 168}));
        QVERIFY(!danger.isSafeDuring({3, 0}, {100, 169}));
    }

    void pathsGoRoundWallsBombsAndDanger()
    {
        bomber::Field field = fieldOf({"     ", " x x ", "     "});
        field.placeBomb({2, 0}, 1, 0);
        const auto paths = bomber::Paths::keepingClear(field, bomber::DangerMap(field), {0, 0});
        QCOMPARE(paths.stepsTo({4, 0}), 8);
        QCOMPARE(paths.firstStepTo({4, 0}), Facing::Down);
        QCOMPARE(paths.stepsTo({1, 0}), -1);
    }

    void coverCountsOnlyIfItIsReachedInTime()
    {
        bomber::Field field = fieldOf({"     "});
        field.placeBomb({0, 0}, 3, 0);
        const bomber::DangerMap danger(field);
        QCOMPARE(bomber::Paths::fleeing(field, danger, {0, 0}, 31).cover(), QPoint(4, 0));
        QVERIFY(!bomber::Paths::fleeing(field, danger, {0, 0}, 32).cover());
    }

    void bonusesAndPreyComeBeforeEarth()
    {
        QCOMPARE(targetsOf(fieldOf({"     #"}), {3, 0}, {}).front().cell, QPoint(4, 0));
        QCOMPARE(targetsOf(fieldOf({"     #"}), {3, 0}, {.prey = {{0, 0}}}).front().kind, Kind::Prey);
        QCOMPARE(targetsOf(dug({"B    #"}, {1, 0}), {3, 0}, {}).front().kind, Kind::Bonus);
        QVERIFY(targetsOf(fieldOf({"   "}), {0, 0}, {}).empty());
    }

    void theDoorIsBombedOnlyOnPurpose()
    {
        const bomber::Field field = dug({"D   "}, {1, 0});
        QVERIFY(targetsOf(field, {3, 0}, {}).empty());
        QCOMPARE(targetsOf(field, {3, 0}, {.doorUse = bomber::DoorUse::Bomb}).front().kind, Kind::Door);
    }

    void aBotPlacesNoBombThatItCannotEscape()
    {
        QCOMPARE(chooseMove(fieldOf({"#   "}), {{1, 0}}), (bomber::Move{true, Facing::Right}));
        QVERIFY(!chooseMove(fieldOf({"#  "}), {{1, 0}}).placesBomb);
        QVERIFY(!chooseMove(fieldOf({"#   "}), {{1, 0}, 80}).placesBomb);
    }

    void aBotDropsItsPlanToTakeCover()
    {
        bomber::Field field = dug({"B     ", "xxx xx"}, {1, 0});
        QCOMPARE(chooseMove(field, {{2, 0}}).step, Facing::Left);
        field.placeBomb({5, 0}, 5, 0);
        QCOMPARE(chooseMove(field, {{2, 0}}).step, Facing::Right);
    }

    void aBotWithoutATargetExplores()
    {
        BomberGame game(levelOf("bomber", {"@xDxxxxx", "xxxxxxxx", "b       "}, "{}"), 1);
        QSet<int> visited;
        while (game.tick() < 3600) {
            game.step({});
            visited.insert(game.fighters().back().walker.cell().x());
        }
        QVERIFY(visited.size() >= 6);
    }

    void aBotDigsThroughToThePlayer()
    {
        for (quint64 seed = 0; seed < 20; ++seed) {
            BomberGame game(
                levelOf("bomber", {}, "{size: 9, bots: 1, powerBonuses: 3, bombBonuses: 3, botStepMs: 400}"),
                seed);
            while (game.status() == Status::Playing && game.tick() < 180 * ticksPerSecond)
                game.step({});
            QCOMPARE(game.status(), Status::Lost);
            QCOMPARE(game.botsLeft(), 1);
        }
    }
};

TILECADE_SUITE(BomberBotTest)
#include "bomber_bot_test.moc"
