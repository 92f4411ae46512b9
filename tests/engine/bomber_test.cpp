#include "bomber/bomber_game.h"
#include "contract/level_check.h"
#include "contract/registry.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonArray>

using namespace tilecade;
using namespace tilecade::test;

class BomberTest : public QObject {
    Q_OBJECT

    static BomberGame gameOf(const QStringList& rows, const QByteArray& options = "{}", int players = 1)
    {
        return {levelOf("bomber", rows, options), 0, players};
    }
    static QStringList rowsOf(const BomberGame& game) { return game.snapshot().toStrings(); }
    static int number(const Game& game, const char* key) { return game.report()[key].toInt(); }
    static QString errorOf(const QStringList& rows, const QByteArray& options = "{}")
    {
        return startGame(levelOf("bomber", rows, options)).error();
    }

private slots:
    void theHeroWalksSixCellsASecond()
    {
        BomberGame game = gameOf({"@        D"});
        play(game, "60R 30-");
        QCOMPARE(number(game, "x"), 6);
        play(game, "1L 4-");
        QCOMPARE(game.avatar(0).box.x(), 5.5);
        play(game, "200R");
        QCOMPARE(number(game, "x"), 8);
    }

    void aTapDuringAStepIsKeptAndABlockedKeyGivesWay()
    {
        BomberGame game = gameOf({"@ xD", "x  x"});
        play(game, "2R 2- 1D 30-");
        QCOMPARE(rowsOf(game), QStringList({"  xD", "x@ x"}));
        game.step({});
        play(game, "1U 9- 1L 9- 30RD");
        QCOMPARE(rowsOf(game), QStringList({"  xD", "x @x"}));
    }

    void aBombBlocksExplodesAfterItsFuseAndComesBack()
    {
        BomberGame game = gameOf({"#@   D"});
        play(game, "1A 20R 1A 30L 56-");
        QCOMPARE(game.field().bombs().size(), 1);
        QCOMPARE(number(game, "x"), 2);
        QVERIFY(!game.hasBombInStock(0));
        QCOMPARE(game.status(), Status::Playing);
        play(game, "1-");
        QCOMPARE(game.tick(), 1 + 108);
        QVERIFY(game.hasBombInStock(0));
        QCOMPARE(game.status(), Status::Lost);
        QCOMPARE(rowsOf(game), QStringList{"     D"});
    }

    void aBlastIsACrossThatWallsAndEarthStop()
    {
        bomber::Field field(
            SymbolGrid::fromStrings({"   #   ", "   #   ", " #x    ", "       ", "       ", "       "}));
        field.placeBomb({3, 2}, 2, 0);
        SymbolGrid burnt(field.size(), U'.');
        for (const QPoint cell : field.advanceTo(bomber::fuseTicks).burning)
            burnt.set(cell, U'*');
        QCOMPARE(burnt.toStrings(),
                 QStringList({".......", "...*...", "...***.", "...*...", "...*...", "......."}));
        QCOMPARE(field.terrain().findAll(bomber::earth), QList<QPoint>({{3, 0}, {1, 2}}));
        field.advanceTo(bomber::fuseTicks + 41);
        QVERIFY(field.flameAt({4, 2}));
        field.advanceTo(bomber::fuseTicks + 42);
        QVERIFY(!field.flameAt({4, 2}));
    }

    void aChainGoesOffAtOnceAndSparesWhatItUncovers()
    {
        bomber::Field field(SymbolGrid::fromStrings({"  B#"}));
        field.placeBomb({0, 0}, 5, 0);
        field.advanceTo(50);
        field.placeBomb({1, 0}, 5, 0);
        QCOMPARE(field.advanceTo(108).bombs.size(), 2);
        QCOMPARE(field.uncoveredAt({2, 0}), bomber::bombBonus);
        QVERIFY(field.isEarth({3, 0}));
        field.placeBomb({0, 0}, 5, 0);
        field.advanceTo(216);
        QCOMPARE(field.itemAt({2, 0}), emptySymbol);
    }

    void eachBonusAddsOne()
    {
        for (const auto& [symbol, key] : {std::pair("B", "bombs"), {"P", "power"}, {"L", "lives"}}) {
            BomberGame game = gameOf({symbol + QString("@  xD")});
            play(game, "1A 20R 130- 40L");
            QCOMPARE(number(game, key), 2);
            QCOMPARE(number(game, "bombs") + number(game, "power") + number(game, "lives"), 4);
        }
    }

    void aHitCostsALifeAndGivesTwoSecondsOfSafety()
    {
        BomberGame game = gameOf({"L@  xD"});
        play(game, "1A 20R 130- 40L 1A 108-");
        QCOMPARE(number(game, "lives"), 1);
        QCOMPARE(game.events().back().type, EventType::Hurt);
        BomberGame sooner = game;
        play(game, "11- 1A 107-");
        QCOMPARE(game.status(), Status::Playing);
        play(game, "1-");
        QCOMPARE(game.status(), Status::Lost);
        play(sooner, "10- 1A 108-"); // This blast comes in the last safe tick, and outlasts it.
        QCOMPARE(sooner.status(), Status::Playing);
        play(sooner, "1-");
        QCOMPARE(sooner.status(), Status::Lost);
    }

    void dragonsStepEverySevenTenthsAndEatPlayersOnly()
    {
        BomberGame game = gameOf({"@ dxD", "xxxxx", "bdxxx"});
        play(game, "41-");
        QCOMPARE(rowsOf(game).first(), "@ dxD");
        play(game, "1-");
        QCOMPARE(rowsOf(game).first(), "@d xD");
        play(game, "41-");
        QCOMPARE(game.status(), Status::Playing);
        play(game, "1-");
        QCOMPARE(game.status(), Status::Lost);
        QCOMPARE(game.botsLeft(), 1);
    }

    void nobodyPassesThroughADragon()
    {
        for (int wait = 25; wait < 45; ++wait) {
            BomberGame game = gameOf({"@d xD"});
            play(game, QString::number(wait) + "- 30R");
            QCOMPARE(game.status(), Status::Lost);
        }
    }

    void theDoorOpensWhenNoEnemyIsLeft()
    {
        BomberGame game = gameOf({"D@  "});
        QCOMPARE(game.report()["door"], "hidden");
        play(game, "1A 20R 130-");
        QCOMPARE(game.report()["door"], "open");
        QCOMPARE(number(game, "dragons"), 0);
        play(game, "30L");
        QCOMPARE(game.status(), Status::Won);

        for (const char* enemy : {"d", "b"}) {
            BomberGame guarded = gameOf({QString("D@  x") + enemy});
            play(guarded, "1A 20R 130- 40L");
            QCOMPARE(guarded.report()["door"], "closed");
            QCOMPARE(guarded.status(), Status::Playing);
        }
    }

    void aLaterBlastOnTheDoorReleasesDragons()
    {
        for (const auto& [cage, total] : {std::pair("", 1), {"ddd", 4}, {"dddd", 6}}) {
            BomberGame game = gameOf({QString("D@      x") + cage});
            play(game, "1A 20R 130- 20L 1A 70R 38-");
            QCOMPARE(number(game, "dragons"), total);
            play(game, "45-");
            QCOMPARE(number(game, "dragons"), total);
            QCOMPARE(game.report()["door"], "closed");
        }
    }

    void dragonsAreNeverReleasedOntoAPlayer()
    {
        BomberGame game = gameOf({"D@  xd", "xLx xx"});
        play(game, "1A 20R 130- 20L 10D 10U 1A 10L 98-");
        QCOMPARE(rowsOf(game).first(), "@d  xd");
        QCOMPARE(game.status(), Status::Playing);
    }

    void theLastOneStandingWinsABattle()
    {
        BomberGame game = gameOf({"@  &"}, "{}", 2);
        QVERIFY(game.isContest());
        QCOMPARE(game.standings().size(), 2);
        BomberGame draw = game;
        play(game, "1A 120-");
        QCOMPARE(game.status(), Status::Won);
        QCOMPARE(number(game, "winner"), 2);
        play(draw, "1A 120-", "1A");
        QCOMPARE(draw.status(), Status::Lost);
        QVERIFY(!draw.winner());
    }

    void botsFillTheEmptySeatsOfABattle()
    {
        QCOMPARE(rowsOf(gameOf({"@&&&"})), QStringList{"@  b"});
        QCOMPARE(rowsOf(gameOf({"@&&&"}, "{bots: 3}", 2)), QStringList{"@&bb"});
        QCOMPARE(rowsOf(gameOf({"@&&&"}, "{bots: 3}", 4)), QStringList{"@&&&"});
        QCOMPARE(rowsOf(gameOf({"@&&D"}, "{bots: 3}")), QStringList{"@  D"});
        COMPARE_CONTAINS(startGame(levelOf("bomber", {"@&"}, "{}"), 0, 3).error(), "room for 2");
    }

    void badLevelsSayWhy()
    {
        COMPARE_CONTAINS(errorOf({" D"}), "no hero");
        COMPARE_CONTAINS(errorOf({"@ "}), "no door");
        COMPARE_CONTAINS(errorOf({"@&&bb"}), "four starts");
        COMPARE_CONTAINS(errorOf({"@D" + QString(17, u'b')}), "16 bots");
        COMPARE_CONTAINS(errorOf({"@D" + QString(98, u' ')}), "99 cells");
        COMPARE_CONTAINS(errorOf({}, "{size: 5, dragons: 20}"), "dragons do not fit");
        COMPARE_CONTAINS(errorOf({}, "{size: 5, lifeBonuses: 9000}"), "bonuses do not fit");
        COMPARE_CONTAINS(errorOf({}, "{size: 2}"), "from 5 to 99");
        COMPARE_CONTAINS(errorOf({}, "{bots: 4}"), "from 0 to 3");
    }

    void wallsAroundAGoalMakeALevelUnwinnable()
    {
        const Solution solution = solveLevel(levelOf("bomber", {"@  xD", "  #xx", "   xd"}, "{}"));
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        QCOMPARE(solution.unreached, QList<QPoint>({{4, 0}, {4, 2}}));
    }

    void aCopyPlaysOnExactlyAsTheOriginal()
    {
        const auto game = std::move(*startGame(builtInPack("bomber").last(), 7));
        play(*game, "200-");
        const auto copy = game->clone();
        const quint64 before = game->checksum();
        play(*game, "1A 20R 10D 600-");
        play(*copy, "1A 20R 10D 600-");
        QCOMPARE(copy->report(), game->report());
        QVERIFY(game->checksum() != before);
    }
};

TILECADE_SUITE(BomberTest)
#include "bomber_test.moc"
