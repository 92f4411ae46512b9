#include "support/levels.h"
#include "support/piece_levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

/// Each piece of Adventure's format 2 on its own.
class PiecesTest : public QObject {
    Q_OBJECT

    static AdventureGame gameOf(const QStringList& rows, int players = 1)
    {
        return AdventureGame(pieceLevelOn(rows), players);
    }

    /// Above where the feet are at first.
    static double highestRise(AdventureGame game, const QString& script)
    {
        const double start = feetYOf(game);
        const InputScript buttons = scriptOf(script);
        double highest = 0;
        for (int tick = 0; tick < buttons.ticks(); ++tick) {
            game.step({buttons.at(tick)});
            highest = std::max(highest, start - feetYOf(game));
        }
        return highest;
    }

private slots:
    void spikesStickToWhatTheyTouch_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QRectF>("box");
        QTest::newRow("floor first") << QStringList{"xxx", "x^x", "xxx"} << QRectF(1.2, 1.6, 0.6, 0.4);
        QTest::newRow("platform") << QStringList{"   ", " ^ ", " - "} << QRectF(1.2, 1.6, 0.6, 0.4);
        QTest::newRow("roof") << QStringList{" x ", "x^ ", "   "} << QRectF(1.2, 1, 0.6, 0.4);
        QTest::newRow("left") << QStringList{"   ", "x^ ", "   "} << QRectF(1, 1.2, 0.4, 0.6);
        QTest::newRow("right") << QStringList{"   ", " ^x", "   "} << QRectF(1.6, 1.2, 0.4, 0.6);
        QTest::newRow("mid-air") << QStringList{"   ", " ^ ", "   "} << QRectF(1.2, 1.2, 0.6, 0.6);
    }

    void spikesStickToWhatTheyTouch()
    {
        QFETCH(QStringList, rows);
        QTEST(adventure::tileOf(U'^').hurtBox(SymbolGrid::fromStrings(rows), {1, 1}).toRect(), "box");
    }

    void spikesKillUnlessAShieldTakesTheHit()
    {
        AdventureGame bare = gameOf({"@  ^     "});
        QCOMPARE(countEvents(bare, EventType::Prick, "40R"), 1);
        QCOMPARE(bare.lives(), 2);
        AdventureGame shielded = gameOf({"@s ^     "});
        play(shielded, "60R");
        QVERIFY(shielded.lives() == 3 && !shielded.avatar(0).hasShield && middleXOf(shielded) > 6);
    }

    void aSpringThrowsSevenCellsOrNineWithJumpHeld()
    {
        for (const adventure::Form& form : adventure::forms) {
            const AdventureGame game(
                pieceLevelOn({"@ S", "xxx"}, QByteArray("{heroForm: \"") + form.id + "\"}"));
            QCOMPARE(qRound(4 * highestRise(game, "20R 100-")), 29);
            QCOMPARE(qRound(4 * highestRise(game, "20R 10- 300U")), 37);
        }
        // No higher from a fall than from a walk.
        QCOMPARE(qRound(4 * highestRise(gameOf({"@", " ", " ", "S"}), "200-")), 29 - 12);
    }

    void aBlockFallsAfterHalfASecondAndReturnsAfterThree()
    {
        AdventureGame game = gameOf({"@", "%", " ", " "});
        const double top = feetYOf(game);
        QCOMPARE(countEvents(game, EventType::Crumble, "31-"), 1);
        QCOMPARE(feetYOf(game), top);
        play(game, "1-");
        QVERIFY(feetYOf(game) > top);
        play(game, "178-");
        QVERIFY(!game.surroundings().isSolid({0, skyRows + 1}));
        play(game, "1-");
        QVERIFY(game.surroundings().isSolid({0, skyRows + 1}));
    }

    void aConveyorCarriesAtFourCellsASecond()
    {
        for (const auto& [belt, distance] : {std::pair(u'>', 4), {u'<', -4}}) {
            AdventureGame game = gameOf({"      @      ", QString(13, belt)});
            QCOMPARE(countEvents(game, EventType::Ride, "60-"), 1);
            QCOMPARE(middleXOf(game), 6.5 + distance);
            QCOMPARE(game.avatar(0).pose, Pose::Idle);
        }
    }

    void aMonsterRidesAConveyorAndCannotWalkAgainstIt()
    {
        AdventureGame game = gameOf({"@x              M", "xxxxx<<<<<<<<<<<<"});
        play(game, "60-");
        QCOMPARE(spritesOf(game, U'M').first().center().x(), 16.5 - 6);
        play(game, "60-");
        for (int tick = 0; tick < 600; ++tick) {
            const double before = spritesOf(game, U'M').first().center().x();
            play(game, "1-");
            const double x = spritesOf(game, U'M').first().center().x();
            QVERIFY(x > 2.44 && x < 5.01 && std::abs(x - before) < 0.04);
        }
    }

    void aRunOfPlatformsCarriesItsRiderAndTurnsAtAWall()
    {
        AdventureGame game = gameOf({" @        ", "~~~      x", ""});
        QCOMPARE(countEvents(game, EventType::Ride, "120-"), 1);
        QCOMPARE(middleXOf(game), 1.5 + 6);
        QCOMPARE(spritesOf(game, U'~').last().right(), 9);
        play(game, "120-");
        QCOMPARE(middleXOf(game), 1.5);
        play(game, "20-");
        QCOMPARE(middleXOf(game), 2.5);
    }

    void aLiftSetsOffUpwardsAndCarriesBothWays()
    {
        AdventureGame game = gameOf({" x", "", "", "@", "II", "", ""});
        const double start = feetYOf(game);
        play(game, "60-");
        QCOMPARE(feetYOf(game), start - 3);
        for (int tick = 0; tick < 100; ++tick) {
            play(game, "1-");
            QCOMPARE(game.avatar(0).pose, Pose::Idle);
        }
        QCOMPARE(feetYOf(game), start + 2);
    }

    void aMovingFloorIsJumpedThroughFromBelow()
    {
        AdventureGame game = gameOf({"~~~~x", "", "@"});
        play(game, "60U");
        QCOMPARE(feetYOf(game), skyRows);
    }

    void aTeleporterKeepsTheSpeedAndRestsUntilItIsLeft()
    {
        AdventureGame game = gameOf({"@  1x    1    "});
        while (middleXOf(game) < 5 && game.tick() < 100)
            play(game, "1R");
        QCOMPARE(middleXOf(game), 9.5);
        play(game, "1R");
        QCOMPARE(middleXOf(game), 9.5 + 7.5 / 60);
        QCOMPARE(countEvents(game, EventType::Appear, "100-"), 0);
        QCOMPARE(countEvents(game, EventType::Appear, "15R 24L"), 1);
        QVERIFY(middleXOf(game) < 4);
    }

    void aLockNeedsItsOwnKeyAndOpensWhole()
    {
        AdventureGame game = gameOf({"     R  R  B", "r @  R  R  B "});
        play(game, "60R");
        QCOMPARE(middleXOf(game), 4.6);
        QCOMPARE(game.counters().last().value, 0);
        play(game, "60L");
        QVERIFY(game.report()["keys"] == "r" && game.counters().last().value == 1);
        QVERIFY(game.surroundings().isSolid({5, skyRows}));
        QCOMPARE(countEvents(game, EventType::Open, "150R"), 2);
        QCOMPARE(middleXOf(game), 10.6);
    }

    void eachKindOfPlateOpensOnlyItsOwnGates()
    {
        for (const int kind : {0, 1, 2}) {
            AdventureGame game = gameOf({QStringLiteral("@%1x GPQ").arg(QStringLiteral("_pq")[kind])});
            play(game, "30R");
            for (const int gate : {0, 1, 2})
                QCOMPARE(game.surroundings().isSolid({4 + gate, skyRows}), gate != kind);
        }
    }

    void aLeverSwitchesOnceForEachVisit()
    {
        AdventureGame game = gameOf({"@ /x []"});
        const auto solids = [&] {
            return std::pair(game.surroundings().isSolid({5, skyRows}),
                             game.surroundings().isSolid({6, skyRows}));
        };
        QCOMPARE(solids(), std::pair(true, false));
        QCOMPARE(countEvents(game, EventType::Switch, "90R"), 1);
        QCOMPARE(solids(), std::pair(false, true));
        play(game, "30L 30R");
        QCOMPARE(solids(), std::pair(true, false));
    }

    void aSignShowsItsTextWhileAPlayerIsNear()
    {
        LevelSchema level = pieceLevelOn({"@     ?       "});
        setSignTexts(level.properties, {{{6, skyRows}, "<b>Hello"}});
        AdventureGame game(level);
        play(game, "10R");
        QVERIFY(game.captions().isEmpty());
        QCOMPARE(countEvents(game, EventType::Notice, "40R"), 1);
        QCOMPARE(game.captions().value(0).text, "<b>Hello");
        play(game, "40R");
        QVERIFY(game.captions().isEmpty());
    }

    void aFlyerPatrolsBetweenWallsAndIsStomped()
    {
        AdventureGame watched = gameOf({"x  F x", "", "", "@"});
        QRectF covered;
        for (int tick = 0; tick < 300; ++tick, play(watched, "1-"))
            covered |= spritesOf(watched, U'F').first();
        QVERIFY(std::abs(covered.left() - 1) < 0.05 && std::abs(covered.right() - 5) < 0.05);

        AdventureGame game = gameOf({" @", "", "xFx", "", ""});
        QCOMPARE(countEvents(game, EventType::Defeat, "20-"), 1);
        QVERIFY(game.avatar(0).pose == Pose::Jump && game.lives() == 3);
    }

    void aSpikedWalkerCannotBeStomped()
    {
        AdventureGame game = gameOf({" @", "", "xWx"});
        QCOMPARE(countEvents(game, EventType::Defeat, "30-"), 0);
        QCOMPARE(game.lives(), 2);
    }

    void aCannonFiresToItsOpenSidesEveryTwoAndAHalfSeconds()
    {
        AdventureGame game = gameOf({"@x    N                      xNx"});
        play(game, "149-");
        QVERIFY(spritesOf(game, adventure::cannonball).isEmpty());
        QCOMPARE(countEvents(game, EventType::Fire, "1-"), 2);
        QCOMPARE(spritesOf(game, adventure::cannonball).size(), 2);
        play(game, "149-");
        QCOMPARE(spritesOf(game, adventure::cannonball).size(), 1);
        play(game, "1-");
        QCOMPARE(spritesOf(game, adventure::cannonball).size(), 3);
        QCOMPARE(game.lives(), 3);

        for (const auto& [script, lives] : {std::pair("200-", 2), {"200D", 3}}) {
            AdventureGame target = gameOf({"    N", "@   x"});
            play(target, script);
            QCOMPARE(target.lives(), lives);
        }
    }
};

TILECADE_SUITE(PiecesTest)
#include "pieces_test.moc"
