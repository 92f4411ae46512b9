#include "adventure/adventure_game.h"
#include "adventure/adventure_kind.h"
#include "adventure/symbols.h"
#include "contract/level_check.h"
#include "contract/registry.h"
#include "replay/replay.h"
#include "search/flood.h"
#include "search/search.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonArray>

using namespace tilecade;
using namespace tilecade::test;

class AdventureRulesTest : public QObject {
    Q_OBJECT

    /// The rows stand on a floor, under six rows of sky.
    static LevelSchema levelOn(const QStringList& rows, const QByteArray& options = "{}")
    {
        return levelOf("adventure",
                       QStringList(6, "") + rows + QStringList{QString(rows.last().size(), u'x')}, options);
    }
    static AdventureGame gameOf(const QStringList& rows, int players = 1)
    {
        return AdventureGame(levelOn(rows), players);
    }
    static double xOf(const Game& game, int player = 0) { return game.avatar(player).box.center().x(); }
    static int countInSight(const Game& game, Symbol symbol)
    {
        std::vector<Sprite> sprites;
        game.collectSprites(game.board().bounds(), sprites);
        return static_cast<int>(std::ranges::count(sprites, symbol, &Sprite::symbol));
    }

private slots:
    void theLastCoinWinsUnlessThereIsAnExit()
    {
        AdventureGame plain = gameOf({"@ o o  "});
        play(plain, "40R");
        QCOMPARE(plain.status(), Status::Won);

        AdventureGame game = gameOf({"E@ o "});
        play(game, "30L");
        QCOMPARE(game.status(), Status::Playing);
        play(game, "50R");
        QCOMPARE(game.report()["coins"], 0);
        QCOMPARE(game.status(), Status::Playing);
        play(game, "50L");
        QCOMPARE(game.status(), Status::Won);
    }

    void aDeathCostsALifeAndReturnsToTheCheckpoint()
    {
        AdventureGame game = gameOf({"@ C  !o"});
        play(game, "50R 60-");
        QCOMPARE(game.report()["lives"], 2);
        QCOMPARE(xOf(game), 2.5);
        play(game, "30R 60-");
        QCOMPARE(game.status(), Status::Playing);
        play(game, "30R");
        QCOMPARE(game.status(), Status::Lost);
    }

    void theHelperStartsBesideTheHeroUnlessDrawn()
    {
        QCOMPARE(xOf(gameOf({" @  o"}, 2), 1), 2.5);
        QCOMPARE(xOf(gameOf({" @x o"}, 2), 1), 0.5);
        QCOMPARE(xOf(gameOf({" @ &o"}, 2), 1), 3.5);
        QCOMPARE(gameOf({" @ &o"}).report()["players"].toArray().size(), 1);
    }

    void aMonsterTurnsAtWallsAndEdges()
    {
        const adventure::Monsters monsters(SymbolGrid::fromStrings({"   M    ", "x       ", "xxxx--  "}));
        QRectF walked;
        for (int tick = 0; tick < 600; ++tick) {
            std::vector<Sprite> sprites;
            monsters.collectSprites({0, 0, 8, 3}, tick, sprites);
            walked |= sprites.at(0).box;
        }
        QVERIFY(walked.left() >= 1 && walked.left() < 1.04 && walked.right() <= 6 && walked.right() > 5.96);
        QCOMPARE(walked.bottom(), 2);
    }

    void aMonsterKillsFromTheSideAndDiesFromAbove()
    {
        AdventureGame side = gameOf({"@  M xo"});
        play(side, "80-");
        QCOMPARE(side.lives(), 2);
        AdventureGame above = gameOf({"@  ", "   ", "Mxo"});
        play(above, "90-");
        QCOMPARE(above.lives(), 3);
        QCOMPARE(countInSight(above, adventure::monster), 0);
    }

    void aShieldTakesOneHit()
    {
        AdventureGame game = gameOf({"@s     =xo"});
        play(game, "10R 200-");
        QCOMPARE(game.lives(), 3);
        QVERIFY(!game.party().front().hasShield);
        play(game, "60-");
        QCOMPARE(game.lives(), 2);
    }

    void bootsLastTenSecondsAndComeBack()
    {
        AdventureGame game = gameOf({"@hij" + QString(200, u' ') + "o"});
        play(game, "20R");
        QCOMPARE(game.lives(), 4);
        const adventure::Body& body = game.party().front().body;
        const int pickedUp = game.tick() - (600 - body.speedBootsTicks);
        play(game, "10R");
        AdventureGame jumper = game;
        play(jumper, "20U");
        QVERIFY(game.avatar(0).box.y() - jumper.avatar(0).box.y() > 5);
        play(game, QString::number(pickedUp + 600 - game.tick()) + "R");
        QCOMPARE(game.avatar(0).motion.x * 60, 11.25);
        QCOMPARE(countInSight(game, adventure::speedBoots), 0);
        play(game, "80R");
        QCOMPARE(game.avatar(0).motion.x * 60, 7.5);
        QCOMPARE(countInSight(game, adventure::speedBoots), 1);
    }

    void gatesAreOpenWhileAPlateIsPressed()
    {
        AdventureGame game = gameOf({"     G  ", "_& @ G o"}, 2);
        play(game, "40R");
        QCOMPARE(game.avatar(0).box.right(), 5);
        play(game, "30-", "30L");
        QVERIFY(game.areGatesOpen());
        play(game, "6R 40-", "10- 36R");
        QVERIFY(!game.areGatesOpen());
        play(game, "40R");
        QCOMPARE(game.status(), Status::Won);
    }

    void badLevelsSayWhy()
    {
        COMPARE_CONTAINS(checkLevel(levelOn({"o"})).value(0).message, "no hero");
        COMPARE_CONTAINS(checkLevel(levelOn({"@"})).value(0).message, "nothing to win");
        COMPARE_CONTAINS(checkLevel(levelOn({"@GE"})).value(0).message, "never open");
        COMPARE_CONTAINS(checkLevel(levelOn({" M ", "@!E"})).value(0).message, "no floor");
        COMPARE_CONTAINS(checkLevel(levelOn({"@E"}, "{heroForm: 'cat'}")).value(0).message, "owl");
    }

    void theSolverBringsAHelperWhenItMust()
    {
        const LevelSchema level =
            levelOn({"       E", "      xx", "      xx", "      xx", "@     xx"}, "{needsHelper: true}");
        const Solution solution = solveLevel(level, {.timeLimit = std::chrono::seconds(120)});
        QCOMPARE(solution.scripts().size(), 2);
        QCOMPARE(traceReplay({level, 0, solution.scripts()}).end, Status::Won);
        QCOMPARE(solveLevel(levelOf("adventure", {"@ xo", "xxxx"}, "{}")).verdict, Verdict::Unwinnable);
    }

    void aWinByTwoDoesNotProveALevelForOne()
    {
        const LevelSchema level = levelOn({"       E", "      xx", "      xx", "      xx", "@     xx"});
        QCOMPARE(solveLevel(level).verdict, Verdict::Unwinnable);

        // Without the bound. This many take it through two attempts alone and one with a helper.
        GameKind kind = adventureKind();
        kind.analysis = nullptr;
        qint64 tried = 0;
        const Solution solution =
            searchLevel(kind, level,
                        {.timeLimit = std::chrono::seconds(300),
                         .isCancelled = [&] { return tried > 40'000; },
                         .onProgress = [&](const SolveProgress& progress) { tried = progress.statesTried; }});
        QCOMPARE(solution.verdict, Verdict::Unknown);
        COMPARE_CONTAINS(solution.reason, "only with two");
    }

    void aKnownRouteForOneDoesNotProveALevelForTwo()
    {
        const Solution solution =
            solveLevel(levelOn({"&@ o"}, "{needsHelper: true}"), {.knownRoute = scriptOf("60R")});
        QCOMPARE(solution.scripts().size(), 2);
    }

    void emberStepsNeedsTwoAndKeepsItsRecords()
    {
        LevelSchema level = builtInPack("adventure").at(2);
        QCOMPARE(optionValue(level, u"needsHelper"), true);
        QCOMPARE(contentId(level), "35fdb6d5319d839962ff759cea8f3e80");

        // The highest floor within reach of its last coin is straight below it.
        const QPoint coin(60, 6);
        level.rows.set(*level.rows.find(adventure::hero), emptySymbol);
        level.rows.set({coin.x(), 11}, adventure::hero);
        for (const adventure::Form& form : adventure::forms) {
            level.setOption("heroForm", form.id);
            AdventureGame game(level);
            play(game, "100U");
            QVERIFY(game.actors().hasCoinAt(coin));
            QCOMPARE(game.avatar(0).box.bottom(), 12);
        }
    }

    /// One player cannot stand on a plate and in a gate at once.
    void fourBuiltInLevelsHaveGatesThatNeedTwo()
    {
        int needingTwo = 0;
        for (const LevelSchema& level : builtInPack("adventure")) {
            const CellMap<bool> alone = floodFrom(level.rows, U"@", U"xG");
            const bool isBarred = !std::ranges::all_of(level.rows.findAll(platformer::coin),
                                                       [&](QPoint cell) { return alone[cell]; });
            QVERIFY(!isBarred || optionValue(level, u"needsHelper").toBool());
            needingTwo += isBarred ? 1 : 0;
            for (const QPoint plate : level.rows.findAll(adventure::plate))
                QVERIFY(!level.rows.section(QRect(plate - QPoint(2, 2), QSize(5, 4))).find(adventure::gate));
        }
        QCOMPARE(needingTwo, 4);
    }
};

TILECADE_SUITE(AdventureRulesTest)
#include "adventure_rules_test.moc"
