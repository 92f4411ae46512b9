#include "contract/registry.h"
#include "platformer/reach.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class SolverTest : public QObject {
    Q_OBJECT

    /// The limit is only there to end a failing test.
    static Solution solved(const LevelSchema& level, int shortestHold = 1)
    {
        return solveLevel(level, {.timeLimit = std::chrono::seconds(120), .shortestHold = shortestHold});
    }

    static bool wins(const LevelSchema& level, const Solution& solution)
    {
        return solution.verdict == Verdict::Winnable &&
               traceReplay({level, 0, {solution.route}}).end == Status::Won;
    }

    /// A field so wide that its borders are no help, with a floor and a player in the middle.
    static LevelSchema openField(int height)
    {
        LevelSchema level{SymbolGrid(QSize(81, height))};
        for (int x = 0; x < 81; ++x)
            level.rows.set({x, height - 1}, U'x');
        level.rows.set({38, height - 2}, U'@');
        return level;
    }

    static Solution searchedFor(const LevelSchema& level, qint64 states)
    {
        qint64 tried = 0;
        return solveLevel(
            level, {.timeLimit = std::chrono::seconds(120),
                    .isCancelled = [&] { return tried > states; },
                    .onProgress = [&](const SolveProgress& progress) { tried = progress.statesTried; }});
    }

private slots:
    void theCampaignCanBeWon()
    {
        QSet<QString> names;
        for (const QString& path : campaignFiles()) {
            for (const LevelSchema& level : packAt(path)) {
                names.insert(level.name());
                const Solution solution = solved(level, SolveOptions::humanHold);
                QVERIFY2(wins(level, solution) && wins(level, solved(level)), qPrintable(level.name()));
                QVERIFY2(solution.route.shortestHold() >= SolveOptions::humanHold, qPrintable(level.name()));
                QVERIFY2(!level.hint().isEmpty(), qPrintable(level.name()));
            }
        }
        QVERIFY(names.size() >= 24);
    }

    void publicLevelsCanBeWon()
    {
        if (publicPackFiles().isEmpty())
            QSKIP("The public packs are not here");
        for (const QString& path : publicPackFiles()) {
            for (const LevelSchema& level : packAt(path))
                QVERIFY2(wins(level, solved(level)), qPrintable(path));
        }
    }

    void noCoinCannotBeWon()
    {
        const Solution solution = solved(levelOf({" ", "@", "x"}));
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        COMPARE_CONTAINS(solution.reason, "no coin");
    }

    void shutInCoinsAreNamed()
    {
        const Solution solution = solved(levelOf(
            {"       !!! xxxx", "    o  !o! x  x", "xxx    ! ! x ox", "o   @  !!!    x", "xxxxxxxxxxxxxxx"}));
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        QCOMPARE(solution.unreached, QList<QPoint>({{8, 1}, {13, 2}, {0, 3}}));
        COMPARE_CONTAINS(solution.reason, "sealed in");
    }

    void theJumpHeightIsJudgedToTheCell()
    {
        LevelSchema level = openField(20);
        level.rows.set({40, 13}, U'o');
        QVERIFY(wins(level, solved(level)));
        // Row 12 takes a bounce off a fast fall, which starts a little above the floor.
        QVERIFY(Reach(level.rows, Reach::Limit::Jumps).hasCell({40, 12}));
        level.rows.set({42, 11}, U'o');
        const Solution tooHigh = solved(level);
        QCOMPARE(tooHigh.verdict, Verdict::Unwinnable);
        QCOMPARE(tooHigh.unreached, QList<QPoint>({{42, 11}}));
        COMPARE_CONTAINS(tooHigh.reason, "by any jump");
        for (int y = 13; y < 19; ++y)
            level.rows.set({45, y}, U'x');
        QVERIFY(wins(level, solved(level)));
    }

    void bordersCanBeClimbed()
    {
        LevelSchema level = openField(40);
        level.rows.set({78, 2}, U'o');
        QVERIFY(wins(level, solved(level)));
    }

    void aFallFastEnoughToPassAFloorIsNotRuledOut()
    {
        LevelSchema level{SymbolGrid(QSize(1, 1500))};
        level.rows.set({0, 1}, U'@');
        level.rows.set({0, 1490}, U'o');
        bool hasPassed = false;
        for (int floor = 1400; floor < 1406; ++floor) {
            LevelSchema blocked = level;
            blocked.rows.set({0, floor}, U'x');
            hasPassed = hasPassed || traceReplay({blocked, 0, {scriptOf("900-")}}).path.last().y() > floor;
            QVERIFY(Reach(blocked.rows, Reach::Limit::Jumps).hasCell({0, 1490}));
        }
        QVERIFY(hasPassed);
    }

    void noRunEverLeavesTheReach()
    {
        Random random(11);
        for (int round = 0; round < 1500; ++round) {
            const LevelSchema level = randomLevel(random);
            const Reach reach(level.rows, Reach::Limit::Jumps);
            bool stayedInside = true;
            runReplay(**startGame(level), {level, 0, {randomScript(random, 900)}}, [&](const Game& game) {
                const QRect cells = game.avatar(0).box.toAlignedRect();
                stayedInside =
                    stayedInside && reach.hasCell(cells.topLeft()) && reach.hasCell(cells.bottomRight());
            });
            QVERIFY2(stayedInside, qPrintable(level.rows.toStrings().join(u'\n')));
        }
    }

    void aFailedSearchIsOnlyUnknown()
    {
        // No place is deadly all the time, but there is no getting past.
        const Solution solution = searchedFor(
            levelOf({"xxxxxxxxxxxxxxx", "        =      ", "@ o           o", "xxxxxxxxxxxxxxx"}), 30000);
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QCOMPARE(solution.unreached, QList<QPoint>({{14, 2}}));
    }

    void backsOutOfOneWayDrops()
    {
        // Three floors. On each, the nearest coin lies down a hole that cannot be climbed, and one is far
        // off.
        const QString air(60, u' ');
        const QString floor = QString(60, u'x').replace(20, 2, "  ");
        QStringList rows{air, QString(air).replace(18, 1, "@").replace(58, 1, "o")};
        for (int storey = 0; storey < 3; ++storey) {
            rows += {floor, air, QString(air).replace(20, 1, "o")};
            rows += QStringList(8, air) << QString(air).replace(58, 1, "o");
        }
        const LevelSchema level = levelOf(rows << QString(60, u'x'));
        QVERIFY(wins(level, solved(level)));
    }

    void leavesADeadlyCoinForLast()
    {
        const LevelSchema level =
            levelOf({"                         ", "  @                    o ", "xxxx  xxxxxxxxxxxxxxxxxxx",
                     "xxx!  !xxxxxxxxxxxxxxxxxx", "xxx!  !xxxxxxxxxxxxxxxxxx", "xxx!  !xxxxxxxxxxxxxxxxxx",
                     "xxx!o !xxxxxxxxxxxxxxxxxx", "xxx!  !xxxxxxxxxxxxxxxxxx"});
        QVERIFY(wins(level, solved(level)));
    }

    void takesThousandsOfCoins()
    {
        const LevelSchema level = levelOf({QString(2001, u' '), u' ' + QString(2000, u'o'),
                                           u'@' + QString(2000, u'o'), QString(2001, u'x')});
        QVERIFY(wins(level, solved(level)));
    }

    void theKnownRouteIsTriedFirst()
    {
        const LevelSchema level = levelOf({"     ", "@  o ", "xxxxx"});
        QCOMPARE(solveLevel(level, {.knownRoute = scriptOf("77- 99R")}).route.toString(), "77- 21R");
        QVERIFY(wins(level, solveLevel(level, {.knownRoute = scriptOf("99L")})));
    }
};

TILECADE_SUITE(SolverTest)
#include "solver_test.moc"
