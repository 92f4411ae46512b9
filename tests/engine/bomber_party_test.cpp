#include "bomber/bomber_match.h"
#include "contract/registry.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonArray>

#include <set>

using namespace tilecade;
using namespace tilecade::test;

class BomberPartyTest : public QObject {
    Q_OBJECT

    static LevelSchema partyLevel(const QStringList& rows, const QByteArray& options = "{}")
    {
        LevelSchema level = levelOf("bomber", rows, options);
        level.properties.set("format", 2);
        return level;
    }
    /// The hero has dug the bonus out of this row and stands on its cell, (1, 0), with `rest` to its right.
    static BomberGame afterCollecting(char bonus, const QString& rest, const QByteArray& options = "{}")
    {
        BomberGame game(partyLevel({QString("@") + bonus + rest, " xxxxxxxxxxx", "  xxxxxxxxxD"}, options),
                        0);
        play(game, "1A 20D 10R 130- 10L 20U 10R");
        return game;
    }
    static int xOf(const BomberGame& game) { return game.fighters().front().walker.cell().x(); }
    static LevelSchema duel(const QByteArray& options) { return levelOf("bomber", {"@   &"}, options); }
    /// That player's bomb ends the round, and the break goes by.
    static void loseRound(Game& match, int player)
    {
        const int round = match.matchScore()->round;
        play(match, player == 0 ? "1A" : "1-", player == 0 ? "1-" : "1A");
        while (!match.isFinished() &&
               (match.matchScore()->round == round || match.matchScore()->phase != MatchScore::Phase::Round))
            match.step({});
    }

private slots:
    void theSpecialBonusesPlayAsEmptyInFormat1()
    {
        BomberGame game(levelOf("bomber", {"@KSRH D"}, "{}"), 0);
        play(game, "60R");
        QCOMPARE(game.snapshot().toStrings(), QStringList{"     @D"});
        QCOMPARE(game.stepTicksOf(0), BomberGame::heroStepTicks);
    }

    void skatesShortenAStep()
    {
        BomberGame game = afterCollecting('S', "          ");
        play(game, "80R");
        QCOMPARE(xOf(game), 11);
    }

    void aKickedBombSlidesUntilSomethingStopsIt()
    {
        BomberGame game = afterCollecting('K', "      #   ");
        play(game, "10R 1A 9- 10L 1R 40-");
        QCOMPARE(xOf(game), 1);
        QCOMPARE(game.field().bombs().front().cell, QPoint(7, 0));
        play(game, "60-");
        QVERIFY(!game.field().isEarth({8, 0}) && game.status() == Status::Playing);

        BomberGame barefoot = afterCollecting('P', "      #   ");
        play(barefoot, "10R 1A 9- 10L 1R 40-");
        QCOMPARE(barefoot.field().bombs().front().cell, QPoint(2, 0));
    }

    void aRemoteBombWaitsForASecondPressButNotADoubleTap()
    {
        BomberGame game = afterCollecting('R', "          ");
        play(game, "1A 1- 1A 40R 120-");
        QCOMPARE(game.field().bombs().size(), 1);
        play(game, "1A 1-");
        QVERIFY(game.field().bombs().empty() && game.field().flameAt({1, 0}));
        play(game, "1A 40R 320-");
        QVERIFY(game.field().bombs().empty());
        QCOMPARE(game.fighters().front().remoteBombs, 1);
    }

    void aBubbleHoldsForTenSeconds()
    {
        BomberGame game = afterCollecting('H', "");
        play(game, "1A 590-");
        QCOMPARE(game.status(), Status::Playing);
        play(game, "1A 110-");
        QCOMPARE(game.status(), Status::Lost);
    }

    void aBotKicksItsWayOutAndTriggersOnPrey()
    {
        bomber::Field field(SymbolGrid::fromStrings({"      "}));
        field.placeBomb({1, 0}, 1, 1);
        QCOMPARE(bomber::chooseMove(field, {.cell = {0, 0}, .canKick = true}).step, Facing::Right);
        QCOMPARE(bomber::chooseMove(field, {.cell = {0, 0}}).step, std::nullopt);

        bomber::Field mined(SymbolGrid::fromStrings({"      "}));
        mined.placeRemoteBomb({4, 0}, 1, 0);
        bomber::Situation self{.cell = {0, 0}, .hasBomb = false, .remoteBomb = mined.bombs().front()};
        QVERIFY(!bomber::chooseMove(mined, self).triggersBomb);
        self.aims.prey = {{5, 0}};
        QVERIFY(bomber::chooseMove(mined, self).triggersBomb);
    }

    void aBotAllowsForRemoteAndSlidingBombs()
    {
        bomber::Field field(SymbolGrid::fromStrings({"      ", "xxxx x"}));
        field.placeRemoteBomb({0, 0}, 1, 0);
        QVERIFY(!bomber::DangerMap(field).isSafeDuring({1, 0}, {120, 130}));
        field.placeBomb({2, 0}, 1, 0);
        QVERIFY(bomber::DangerMap(field).isSafeFrom({4, 1}, 0));
        QVERIFY(field.kick({2, 0}, Facing::Right, [](QPoint) { return false; }));
        QVERIFY(!bomber::DangerMap(field).isSafeFrom({4, 1}, 0));
    }

    void aBotAloneUsesEveryBonusAndNeverBlowsItselfUp()
    {
        std::set<Symbol> collected;
        const LevelSchema level =
            partyLevel({"@xb  K#R#S#", "xx x#x#x#x#", "xx  H#B#P#R", "xx#x#x#x#xK", "xxS#R#H#B#P"});
        for (int seed = 0; seed < 60; ++seed) {
            BomberGame game(level, seed);
            while (game.tick() < 120 * ticksPerSecond && game.botsLeft() == 1) {
                game.step({});
                for (const Event& event : game.events())
                    collected.insert(event.type == EventType::Pickup ? event.subject : emptySymbol);
            }
            QVERIFY2(game.botsLeft() == 1,
                     qPrintable(QString("Seed %1, tick %2").arg(seed).arg(game.tick())));
        }
        for (const Symbol bonus : bomber::specialBonuses)
            QVERIFY(collected.contains(bonus));
    }

    void suddenDeathWallsEveryCellInTurn()
    {
        for (const QSize size : {QSize(5, 1), QSize(1, 4), QSize(2, 2), QSize(7, 4), QSize(15, 13)}) {
            const bomber::SuddenDeath walls(size, 100);
            std::map<int, QPoint> order;
            for (const QPoint cell : walls.cellsDue(99, 100 + bomber::SuddenDeath::closingTicks))
                order[walls.dropTickOf(cell)] = cell;
            QCOMPARE(std::ssize(order), size.width() * size.height());
            QVERIFY(std::ranges::adjacent_find(order, [](const auto& a, const auto& b) {
                        return (a.second - b.second).manhattanLength() != 1;
                    }) == order.end());
        }
    }

    void aFallingWallEndsARoundAndBotsStepAside()
    {
        BomberGame game(duel("{roundSeconds: 2}"), 0, 2);
        play(game, "60-");
        QCOMPARE(game.ticksLeft(), 60);
        play(game, "60-");
        QCOMPARE(game.winner(), 1);
        QCOMPARE(BomberGame(duel("{}"), 0, 2).ticksLeft(), std::nullopt);

        BomberGame withBot(
            levelOf("bomber", {"b    ", "xxxx ", "x@xx ", "xxxx ", "     "}, "{roundSeconds: 3}"), 0);
        play(withBot, "1200-");
        QCOMPARE(withBot.botsLeft(), 1);
    }

    void aMatchGoesToTheFirstWithEnoughRounds()
    {
        const auto match = std::move(*startGame(duel("{roundsToWin: 2}"), 0, 2));
        loseRound(*match, 0);
        loseRound(*match, 1);
        QCOMPARE(match->status(), Status::Playing);
        QCOMPARE(match->roundTicks(), 0);
        const std::unique_ptr<Game> copy = match->clone();
        loseRound(*match, 0);
        loseRound(*copy, 0);
        QCOMPARE(match->winner(), 1);
        QCOMPARE(match->report()["wins"].toArray(), QJsonArray({1, 2}));
        QCOMPARE(copy->checksum(), match->checksum());
    }

    void aDrawCountsForNobodyAndABotCanWinAMatch()
    {
        const auto match = std::move(*startGame(duel("{roundsToWin: 2}"), 0, 2));
        play(*match, "1A 150-", "1A");
        QCOMPARE(match->matchScore()->phase, MatchScore::Phase::Scoreboard);
        QCOMPARE(match->matchScore()->wins, QList<int>({0, 0}));

        const auto againstBot = std::move(*startGame(levelOf("bomber", {"@xb"}, "{roundsToWin: 2}")));
        loseRound(*againstBot, 0);
        loseRound(*againstBot, 0);
        QCOMPARE(againstBot->status(), Status::Lost);
    }

    void theSearchWinsAMatch()
    {
        QCOMPARE(solveLevel(levelOf("bomber", {"@   ", " x x", " x b"}, "{roundsToWin: 2, botStepMs: 2000}"))
                     .verdict,
                 Verdict::Winnable);
    }
};

TILECADE_SUITE(BomberPartyTest)
#include "bomber_party_test.moc"
