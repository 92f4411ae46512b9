#include "adventure/adventure_game.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonArray>

using namespace tilecade;
using namespace tilecade::test;

class AdventureMovementTest : public QObject {
    Q_OBJECT

    static AdventureGame gameOf(const QStringList& rows, const char* form = "knight", int players = 1)
    {
        return AdventureGame(levelOf("adventure", QStringList{"ox", "xx"} + QStringList(5, "") + rows,
                                     QByteArray("{heroForm: '") + form + "'}"),
                             players);
    }
    static const adventure::Body& bodyOf(const AdventureGame& game, int player = 0)
    {
        return game.party()[player].body;
    }
    static QRectF boxOf(const AdventureGame& game, int player = 0)
    {
        return bodyOf(game, player).box().toRect();
    }
    static QString stateOf(const Game& game)
    {
        return game.report()["players"].toArray().first()["state"].toString();
    }
    static void holdUntil(AdventureGame& game, Buttons buttons, bool isGrounded)
    {
        do
            game.step({buttons});
        while (bodyOf(game).isGrounded() != isGrounded && game.tick() < 1000);
    }
    static double heightOfJump(AdventureGame game, int heldTicks)
    {
        const double floor = boxOf(game).bottom();
        double highest = 0;
        for (int tick = 0; tick < 60; ++tick) {
            game.step({tick < heldTicks ? Button::Up : Buttons()});
            highest = std::max(highest, floor - boxOf(game).bottom());
        }
        return highest;
    }
    /// Whether one press, after some ticks without any, leads to a jump.
    static bool jumpsAfter(AdventureGame game, int idleTicks)
    {
        for (int tick = 0; tick < idleTicks + 12; ++tick) {
            game.step({tick == idleTicks ? Button::Up : Buttons()});
            if (std::ranges::count(game.events(), EventType::Jump, &Event::type) > 0)
                return true;
        }
        return false;
    }
    static QStringList cliff()
    {
        return QStringList{"@         ", "xxx       "} + QStringList(9, "") + QStringList{"xxxxxxxxxx"};
    }

private slots:
    void aPlayerPassesThroughEveryState()
    {
        AdventureGame game = gameOf({"@       ", "xxxxxxxx"});
        QStringList states;
        for (const char* script : {"1-", "3R", "3U", "25U", "40D", "5-"}) {
            play(game, script);
            states.append(stateOf(game));
        }
        QCOMPARE(states.join(u' '), "stand run jump fall crouch stand");
    }

    void everyFormClearsThreeCellsAndNotFour()
    {
        QSet<double> distances;
        for (const adventure::Form& form : adventure::forms) {
            AdventureGame game = gameOf({"@" + QString(20, u' '), QString(21, u'x')}, form.id);
            const double height = heightOfJump(game, 60);
            QVERIFY2(height > 3.1 && height < 3.9 && height + 1.3 > 4.1, form.id);
            QVERIFY(heightOfJump(game, 2) < heightOfJump(game, 10) && heightOfJump(game, 10) < height);
            play(game, "1R");
            const int firstStep = bodyOf(game).motion().x();
            play(game, "59R");
            QVERIFY(firstStep > 0 && bodyOf(game).motion().x() > 4 * firstStep);
            distances.insert(boxOf(game).x());
        }
        QCOMPARE(distances.size(), 3);
    }

    void theGraceLastsSixTicks_data()
    {
        QTest::addColumn<QString>("before");
        QTest::newRow("after a jump") << "20U 60-";
        QTest::newRow("after a fall") << "60-";
    }
    void theGraceLastsSixTicks()
    {
        QFETCH(QString, before);
        AdventureGame game = gameOf(QStringList{"@", " "} + QStringList{"", "xxx       "} + cliff().mid(2));
        holdUntil(game, {}, true);
        play(game, before);
        holdUntil(game, Button::Right, false);
        QVERIFY(jumpsAfter(game, 5));
        QVERIFY(!jumpsAfter(game, 6));
    }

    void aJumpUsesUpTheGrace()
    {
        AdventureGame game = gameOf(cliff());
        play(game, "1U 1-");
        for (int idle = 0; idle < 3; ++idle)
            QVERIFY(!jumpsAfter(game, idle));
    }

    void aJumpMayComeFiveTicksEarly_data()
    {
        QTest::addColumn<QString>("takeOff");
        QTest::newRow("after a jump") << "20U 1-";
        QTest::newRow("after a fall") << "45R";
    }
    void aJumpMayComeFiveTicksEarly()
    {
        QFETCH(QString, takeOff);
        AdventureGame game = gameOf(cliff());
        play(game, takeOff);
        QVERIFY(!bodyOf(game).isGrounded());
        AdventureGame landed = game;
        holdUntil(landed, {}, true);
        const int ticksInAir = landed.tick() - game.tick();
        QVERIFY(jumpsAfter(game, ticksInAir - 5));
        QVERIFY(!jumpsAfter(game, ticksInAir - 6));
    }

    void aSweepEndsFlushAtAnySpeed()
    {
        const SymbolGrid rows = SymbolGrid::fromStrings({"         ", "x     x  ", "         ", "  -      "});
        const adventure::Surroundings around{rows};
        const adventure::Box box = adventure::Box::of({2.1, 1.2}, {0.8, 0.7});
        for (const int speed : {adventure::toUnits(3.2), adventure::toUnits(50), adventure::toUnits(4000)}) {
            QCOMPARE(box.right() + around.sweepX(box, speed), 6 * adventure::unitsPerCell);
            QCOMPARE(box.x + around.sweepX(box, -speed), adventure::unitsPerCell);
            QCOMPARE(box.bottom() + around.sweepY(box, speed), 3 * adventure::unitsPerCell);
            QCOMPARE(box.y + around.sweepY(box, -speed), 0);
        }
        QCOMPARE(around.sweepX(box, 77), 77);
    }

    void crouchingFitsAGapAndStaysDownInIt()
    {
        AdventureGame game = gameOf({"   xxxxx  ", "@         ", "xxxxxxxxxx"});
        play(game, "60R");
        QCOMPARE(boxOf(game).right(), 3);
        play(game, "40RD 10-");
        QVERIFY(boxOf(game).left() > 3);
        QCOMPARE(stateOf(game), "crouch");
        play(game, "90R 10-");
        QCOMPARE(stateOf(game), "stand");
    }

    void aPlatformHoldsOnlyFromAbove()
    {
        AdventureGame game = gameOf({"-- ", "   ", "@  ", "xxx"});
        play(game, "30U 60-");
        QCOMPARE(boxOf(game).bottom(), 7);
    }

    void aHeadSlidesRoundACornerThatItOnlyClips()
    {
        int slid = 0;
        for (int ticks = 1; ticks < 9; ++ticks) {
            AdventureGame game = gameOf({"  x ", "    ", " @  ", "xxxx"});
            play(game, QString::number(ticks) + "R 20-");
            const double overlap = boxOf(game).right() - 2;
            QCOMPARE(heightOfJump(game, 60) > 3, overlap <= 0.3);
            slid += overlap > 0 && overlap <= 0.3 ? 1 : 0;
        }
        QVERIFY(slid > 0);
    }

    void playersBlockCarryAndLiftEachOther()
    {
        AdventureGame game = gameOf({"@  &      ", "xxxxxxxxxx"}, "knight", 2);
        play(game, "60R");
        QCOMPARE(bodyOf(game).box().right(), bodyOf(game, 1).box().x);
        play(game, "12U 6RU 60-", "78D");
        QCOMPARE(bodyOf(game).box().bottom(), bodyOf(game, 1).box().y);
        const int offset = bodyOf(game).box().x - bodyOf(game, 1).box().x;
        play(game, "30-", "30R");
        QVERIFY(boxOf(game, 1).x() > 6);
        QCOMPARE(boxOf(game, 1).height(), 1.3);
        QCOMPARE(bodyOf(game).box().bottom(), bodyOf(game, 1).box().y);
        QCOMPARE(bodyOf(game).box().x - bodyOf(game, 1).box().x, offset);
    }

    void randomPlayNeverEndsInsideAnything()
    {
        Random random(5);
        for (const LevelSchema& level : builtInPack("adventure")) {
            AdventureGame game(level, 2);
            const std::array scripts{randomScript(random, 3000), randomScript(random, 3000)};
            while (game.tick() < 3000 && game.lives() == AdventureGame(level).lives()) {
                for (int tick = 0; tick < 20; ++tick) {
                    game.step({scripts[0].at(game.tick()), scripts[1].at(game.tick())});
                    const QRect cells = bodyOf(game, tick % 2).box().cells();
                    QVERIFY(!level.rows.section(cells).find(U'x'));
                    QVERIFY(!game.party()[0].isAlive() || !game.party()[1].isAlive() ||
                            !bodyOf(game).box().overlaps(bodyOf(game, 1).box()));
                }
            }
        }
    }
};

TILECADE_SUITE(AdventureMovementTest)
#include "adventure_movement_test.moc"
