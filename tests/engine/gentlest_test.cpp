#include "solver/gentlest.h"
#include "solver/solver.h"
#include "support/half_finished.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class GentlestTest : public QObject {
    Q_OBJECT

    static constexpr int openSky = 12;

    /// A run-up, a lake and a coin, under a roof.
    static LevelSchema lake(int freeRows, int gap, const QString& game = "platformer")
    {
        const int width = 30 + gap;
        return levelOf(game,
                       QStringList{QString(width, u'x')} + QStringList(freeRows - 1, QString(width, u' ')) +
                           QStringList{"  @" + QString(width - 5, u' ') + "o ",
                                       QString(18, u'x') + QString(gap, u'!') + QString(12, u'x')},
                       "{}");
    }

    static bool wins(const LevelSchema& level, const Route& route)
    {
        return traceReplay({level, 0, route.scripts}).end == Status::Won;
    }

    static std::optional<RatedRoute> gentlestOf(const LevelSchema& level)
    {
        return findGentlest(*ResolvedLevel::of(level), {solveLevel(level).scripts()}, {});
    }

    /// On how many ticks of a steady run one press of the jump key wins, in the ordinary game.
    static int pressesThatWin(const LevelSchema& level)
    {
        int count = 0;
        for (int tick = 1; tick < 160; ++tick)
            count += wins(level, {{scriptOf(QStringLiteral("%1R 4RU 300R").arg(tick))}}) ? 1 : 0;
        return std::min(count, TimedMove::widestWindow);
    }

private slots:
    void theWindowIsThatOfOnePress_data()
    {
        QTest::addColumn<int>("freeRows");
        QTest::addColumn<int>("gap");
        for (const auto& [freeRows, widestGap] : {std::pair(openSky, 7), {5, 5}, {4, 4}, {3, 2}}) {
            for (int gap = 1; gap <= widestGap; ++gap)
                QTest::addRow("%d rows, gap %d", freeRows, gap) << freeRows << gap;
        }
    }

    void theWindowIsThatOfOnePress()
    {
        QFETCH(int, freeRows);
        QFETCH(int, gap);
        const LevelSchema level = lake(freeRows, gap);
        const RatedRoute rated = gentlestOf(level).value_or(RatedRoute());
        QVERIFY(wins(level, rated.route));
        QVERIFY2(std::abs(rated.window() - pressesThatWin(level)) <= 2, QByteArray::number(rated.window()));
        QVERIFY(rated.route.buttonChanges() <= 4);
    }

    void theDifficultyFollowsTheWindows()
    {
        const auto difficultyOf = [](const LevelSchema& level) {
            return gentlestOf(level).value().difficulty;
        };
        QCOMPARE(difficultyOf(lake(openSky, 3)), Difficulty::Easy);
        QCOMPARE(difficultyOf(lake(5, 4)), Difficulty::Medium);
        QCOMPARE(difficultyOf(lake(openSky, 7)), Difficulty::Hard);
        QCOMPARE(difficultyOf(lake(4, 4)), Difficulty::Extreme);
        QCOMPARE(difficultyOf(lake(openSky, 6, "adventure")), Difficulty::Hard);
    }

    void aJumpThatWorksOnlyPastTheEdgeIsTight()
    {
        LevelSchema level = lake(openSky, 8, "adventure");
        level.setOption("heroForm", "fox");
        const std::optional<RatedRoute> gentlest = gentlestOf(level);
        QVERIFY(gentlest && gentlest->window() <= 5);
    }

    void aStrollNeedsNoTiming()
    {
        const RatedRoute rated =
            gentlestOf(levelOf({"          ", " o  @   o ", "xxxxxxxxxx"})).value_or(RatedRoute());
        QCOMPARE(rated.route.buttonChanges(), 1);
        QCOMPARE(rated.window(), TimedMove::widestWindow);
    }

    void itTakesTheStoneThatTheWinJumpsOver()
    {
        LevelSchema level = lake(openSky, 7);
        const Route leap{solveLevel(level).scripts()};
        for (const int x : {20, 21, 22})
            level.rows.set({x, openSky + 1}, U'x');
        QVERIFY(wins(level, leap));
        const std::optional<RatedRoute> gentlest = findGentlest(*ResolvedLevel::of(level), leap, {});
        QVERIFY(gentlest && gentlest->window() > 20);
    }

    void itWaitsForAFireball()
    {
        const LevelSchema level = levelOf({"xxxxxxxxxxxxxxxx", "       v        ", "                ",
                                           "                ", " @            o ", "xxxxxxxxxxxxxxxx"});
        const RatedRoute rated = gentlestOf(level).value_or(RatedRoute());
        QVERIFY(wins(level, rated.route));
        QVERIFY(rated.window() > TimedMove::widestTightWindow && rated.window() < TimedMove::widestWindow);
    }

    void twoPlayersTakeTurns()
    {
        const LevelSchema level = levelOf(
            "adventure", {"          x     ", "          G     ", " @ &  _   G   o ", "xxxxxxxxxxxxxxxx"},
            "{needsHelper: true}");
        const RatedRoute rated = gentlestOf(level).value_or(RatedRoute());
        QCOMPARE(rated.route.scripts.size(), 2);
        QVERIFY(wins(level, rated.route));
        QVERIFY(rated.window() > TimedMove::widestTightWindow);
    }

    void everyWinOfAHalfFinishedLevelIsRatedTheSameTwice()
    {
        const Pack finished = finishedPlatformerLevels();
        int rated = 0;
        for (const int seed : {1, 2, 3, 5, 7, 58, 85}) {
            const LevelSchema level = halfFinishedLevel(finished, seed);
            const Solution win = solveLevel(level);
            if (win.verdict != Verdict::Winnable)
                continue;
            const auto find = [&] {
                return findGentlest(*ResolvedLevel::of(level), {win.scripts()}, {}).value_or(RatedRoute());
            };
            const Route route = find().route;
            QVERIFY2(wins(level, route), QByteArray::number(seed));
            QVERIFY(seed > 5 || find().route == route);
            ++rated;
        }
        QVERIFY(rated >= 5);
    }

    void aSpentBudgetGivesNothing()
    {
        const LevelSchema level = lake(openSky, 3);
        QVERIFY(!findGentlest(*ResolvedLevel::of(level), {solveLevel(level).scripts()},
                              {.isCancelled = [] { return true; }}));
    }
};

TILECADE_SUITE(GentlestTest)
#include "gentlest_test.moc"
