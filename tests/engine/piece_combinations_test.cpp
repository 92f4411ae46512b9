#include "adventure/formats.h"
#include "adventure/moving_floors.h"
#include "support/levels.h"
#include "support/piece_levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class PieceCombinationsTest : public QObject {
    Q_OBJECT

    static AdventureGame gameOf(const QStringList& rows, int players = 1)
    {
        return AdventureGame(pieceLevelOn(rows), players);
    }

    /// A gate or a lever block may shut on a player, who can then leave it. Nothing may be entered while
    /// solid.
    static QString breachOf(const AdventureGame& before, const AdventureGame& now)
    {
        for (int player = 0; player < now.players(); ++player) {
            const QRect cells = now.party()[player].body.box().cells();
            for (int index = 0; index < cells.width() * cells.height() && now.party()[player].isAlive();
                 ++index) {
                const QPoint cell = cells.topLeft() + QPoint(index % cells.width(), index / cells.width());
                const bool mayShut = adventure::tileOf(now.board().at(cell)).worksWith != emptySymbol &&
                                     (!before.surroundings().isSolid(cell) ||
                                      before.party()[player].body.box().cells().contains(cell));
                if (now.surroundings().isSolid(cell) && !mayShut)
                    return QStringLiteral("Player %1 is inside %2, %3")
                        .arg(player)
                        .arg(cell.x())
                        .arg(cell.y());
            }
        }
        const auto overlap = [](const AdventureGame& game) {
            return game.party().front().body.box().overlaps(game.party().back().body.box());
        };
        const bool wereApart = now.players() > 1 &&
                               std::ranges::all_of(before.party(), &adventure::Adventurer::isAlive) &&
                               !overlap(before);
        const bool areAlive = std::ranges::all_of(now.party(), &adventure::Adventurer::isAlive);
        return wereApart && areAlive && overlap(now) ? "The players have run into each other" : "";
    }

private slots:
    void aSpringUnderARoofStopsThePlayerAtTheRoof()
    {
        for (const QStringList& rows :
             {QStringList{"xxxxxxxx", "", "", "@ S"}, {"xxxxxxxx", "", "@ S"}, {"xxxxxxxx", "@ S"}}) {
            AdventureGame game = gameOf(rows);
            for (int tick = 0; tick < 200; ++tick) {
                const AdventureGame before = game;
                play(game, tick < 14 || tick > 60 ? "1R" : "1-");
                QCOMPARE(breachOf(before, game), "");
            }
            QCOMPARE(middleXOf(game), 7.6);
        }
    }

    void aRiderWhoIsCarriedAgainstAWallStaysBehind()
    {
        AdventureGame game = gameOf({"     x", "@    x", "~~          ", ""});
        play(game, "200-");
        QCOMPARE(middleXOf(game), 4.6);
        QCOMPARE(feetYOf(game), skyRows + 4);

        AdventureGame belt = gameOf({"@  x", ">>>>"});
        play(belt, "200-");
        QCOMPARE(middleXOf(belt), 2.6);
    }

    void aLiftLeavesItsRiderUnderTheRoof()
    {
        AdventureGame game = gameOf({"x", "", "", "@", "I"});
        double highest = 99;
        for (int tick = 0; tick < 200; ++tick, play(game, "1-"))
            highest = std::min(highest, game.avatar(0).box.top());
        QCOMPARE(highest, skyRows + 1);
        QCOMPARE(game.lives(), 3);
    }

    void aTeleporterWaitsUntilItsFarEndIsFree()
    {
        AdventureGame game = gameOf({"@&1x x1        "}, 2);
        QCOMPARE(countEvents(game, EventType::Appear, "30- 60R", "8R 82-"), 1);
        QVERIFY(middleXOf(game, 0) < 3 && middleXOf(game, 1) > 6);
        QCOMPARE(countEvents(game, EventType::Appear, "40-", "40R"), 1);
        QVERIFY(middleXOf(game, 0) > 6);
    }

    void stackedTeleportersDoNotHoldAPlayer()
    {
        AdventureGame game = gameOf({"  2 x 2    ", "@ 1 x 1    "});
        // Through the upper one, and by the fall back through the lower one. There it ends.
        QCOMPARE(countEvents(game, EventType::Appear, "16R 600-"), 2);
    }

    void aBlockDoesNotReturnOntoAPlayer()
    {
        AdventureGame game = gameOf({"@  ", "%  ", "   "});
        play(game, "600-");
        QVERIFY(!game.surroundings().isSolid({0, skyRows + 1}));
        play(game, "30R");
        QVERIFY(game.surroundings().isSolid({0, skyRows + 1}));
    }

    void aGateOrLeverBlockThatShutsOnAPlayerLetsThemOut_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("gate") << QStringList{"      P", "x&p x@P   "} << "20- 8R 60-"
                              << "8R 40- 20L";
        QTest::newRow("lever block") << QStringList{"      ]", "x&/ x@]   "} << "8R 60-"
                                     << "30- 30R";
    }

    void aGateOrLeverBlockThatShutsOnAPlayerLetsThemOut()
    {
        QFETCH(QStringList, rows);
        QFETCH(QString, first);
        QFETCH(QString, second);
        AdventureGame game = gameOf(rows, 2);
        play(game, first, second);
        QVERIFY(game.surroundings().isSolid({6, skyRows + 1}) && qFloor(middleXOf(game)) == 6);
        play(game, "20R 40L");
        QCOMPARE(middleXOf(game), 7.4);
        QCOMPARE(game.lives(), 3);
    }

    void aPlayerOnAPlayerRidesEveryCarrier_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("lift") << QStringList{"  x", "", "", "&", "", "@", "III", "", ""};
        QTest::newRow("platform") << QStringList{" &", "", " @", "~~~     x"};
        QTest::newRow("conveyor") << QStringList{" &", "", " @", QString(40, u'>')};
    }

    void aPlayerOnAPlayerRidesEveryCarrier()
    {
        QFETCH(QStringList, rows);
        AdventureGame game = gameOf(rows, 2);
        play(game, "12-");
        const double offset = middleXOf(game, 1) - middleXOf(game, 0);
        for (int tick = 0; tick < 500; ++tick) {
            play(game, "1-");
            QCOMPARE(game.party()[1].body.box().bottom(), game.party()[0].body.box().y);
            QVERIFY(std::abs(middleXOf(game, 1) - middleXOf(game, 0) - offset) < 1e-9);
            QVERIFY(game.avatar(1).pose == Pose::Idle && game.avatar(1).motion == game.avatar(0).motion);
        }
    }

    void aCrowdedTrackFindsTheSameAsLookingAtEach()
    {
        Random random(3);
        SymbolGrid rows(QSize(60, 40));
        for (int count = 0; count < 900; ++count)
            rows.set({random.below(60), random.below(40)}, count < 20 ? U'x' : U"~I"[count % 2]);
        const std::vector<adventure::Shuttle> all = adventure::findMovingFloors(rows);
        const adventure::Shuttles index(all);
        for (int round = 0; round < 2000; ++round) {
            const int tick = random.below(5000);
            const adventure::Box area =
                adventure::Box::of({random.below(1240) / 20.0 - 2, random.below(840) / 20.0 - 2},
                                   {random.between(1, 80) / 20.0, random.between(1, 80) / 20.0});
            QList<int> found;
            index.forEachIn(area, tick, [&](int one, const adventure::Box&) { found.append(one); });
            std::ranges::sort(found);
            QList<int> expected;
            for (int one = 0; one < std::ssize(all); ++one) {
                if (all[one].boxAt(tick).overlaps(area))
                    expected.append(one);
            }
            QCOMPARE(found, expected);
        }
    }

    void randomPlayKeepsEveryoneOutOfWallsAndACloneAgrees()
    {
        constexpr std::array<Buttons, 3> ways{Buttons(), Button::Left, Button::Right};
        QSet<EventType> seen;
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            LevelSchema level = jumbledAdventure(random, 1, adventure::formatOfPieces);
            level.setOption("lives", 99);
            AdventureGame game(level, 1 + seed % 2);
            std::unique_ptr<Game> clone = game.clone();
            Inputs inputs;
            for (int tick = 0; tick < 1200 && game.status() == Status::Playing; ++tick) {
                if (random.below(8) == 0) {
                    inputs.at(random.below(2)) = Buttons(ways.at(random.below(3)))
                                                     .setFlag(Button::Up, random.below(2) == 0)
                                                     .setFlag(Button::Down, random.below(8) == 0);
                }
                const AdventureGame before = game;
                game.step(inputs);
                clone->step(inputs);
                QVERIFY2(breachOf(before, game).isEmpty(),
                         qPrintable(QStringLiteral("%1 at tick %2 of seed %3")
                                        .arg(breachOf(before, game))
                                        .arg(tick)
                                        .arg(seed)));
                QCOMPARE(clone->checksum(), game.checksum());
                if (tick % 50 == 0)
                    clone = game.clone();
                for (const Event& event : game.events())
                    seen.insert(event.type);
            }
        }
        using enum EventType;
        QVERIFY(seen.contains({Throw, Appear, Switch, Fire, Ride, Prick, Crumble, Open, Defeat}));
    }
};

TILECADE_SUITE(PieceCombinationsTest)
#include "piece_combinations_test.moc"
