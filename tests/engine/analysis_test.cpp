#include "solver/analysis.h"
#include "solver/fastest.h"
#include "solver/par.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <atomic>

using namespace tilecade;
using namespace tilecade::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    static LevelSchema lakeLevel(int width, const QString& game = "platformer")
    {
        const QString sky(width + 16, u' ');
        return levelOf(game,
                       {sky, sky, sky, sky, sky, sky, sky, "  @" + QString(width + 10, u' ') + "o  ",
                        "xxxxxxxx" + QString(width, u'!') + "xxxxxxxx"},
                       "{}");
    }

    static bool wins(const LevelSchema& level, const Route& route)
    {
        return traceReplay({level, 0, route.scripts}).end == Status::Won;
    }

    static Route fastestOf(const LevelSchema& level, const Route& win)
    {
        return findFastest(*ResolvedLevel::of(level), win, {}).value_or(Route());
    }

private slots:
    void theFastestRouteDropsAWait()
    {
        for (const QString game : {"platformer", "adventure"}) {
            const LevelSchema level =
                levelOf(game, {"            ", "            ", " @        o ", "xxxxxxxxxxxx"}, "{}");
            const Route straight{{*winningPart(level, scriptOf("200R"))}};
            const Route fastest = fastestOf(level, {{*winningPart(level, scriptOf("90- 200R"))}});
            QVERIFY(wins(level, fastest));
            QVERIFY(fastest.ticks() <= straight.ticks());
        }
    }

    void theFastestRouteTakesTheCoinsInABetterOrder()
    {
        const QString sky(40, u' ');
        const LevelSchema level =
            levelOf({sky, sky, " o     @" + QString(30, u' ') + "o ", QString(40, u'x')});
        const Route nearFirst{{*winningPart(level, scriptOf("48L 400R"))}};
        const Route fastest = fastestOf(level, {{*winningPart(level, scriptOf("265R 400L"))}});
        QVERIFY(wins(level, fastest));
        QVERIFY(fastest.ticks() <= nearFirst.ticks());
    }

    void twoPlayersRaceToo()
    {
        const LevelSchema level = levelOf(
            "adventure", {"          x     ", "          G     ", " @ &  _   G   o ", "xxxxxxxxxxxxxxxx"},
            R"({"needsHelper": true})");
        Route slow{solveLevel(level).scripts()};
        for (InputScript& script : slow.scripts) {
            InputScript late = scriptOf("60-");
            late.append(script);
            script = late;
        }
        QVERIFY(wins(level, slow));
        const Route fastest = fastestOf(level, slow);
        QCOMPARE(fastest.scripts.size(), 2);
        QVERIFY(wins(level, fastest));
        QVERIFY(fastest.ticks() < slow.ticks() - 50);
    }

    void parLiesWithinReachOfTheFastestRoute()
    {
        const auto lasting = [](int seconds) {
            return Route{{scriptOf(QString::number(seconds * ticksPerSecond) + "R")}};
        };
        QCOMPARE(suggestedPar(lasting(30), lasting(20)), 33);
        QCOMPARE(suggestedPar(lasting(20), lasting(20)), 25);
        QCOMPARE(suggestedPar(lasting(90), lasting(20)), 40);
    }

    void theVerdictComesFirstAndAnswersOnlyGrow()
    {
        const LevelSchema level = lakeLevel(4);
        QList<int> counts;
        const auto count = [&](const Analysis& known) {
            counts.append(static_cast<int>(std::ranges::count(
                std::array{known.gentlest.has_value(), known.fastest.has_value(), known.traps.has_value()},
                true)));
        };
        const Analysis analysis = analyzeLevel(level, {.onAnswer = count});
        QCOMPARE(counts, QList<int>({0, 1, 2, 3}));
        QVERIFY(wins(level, analysis.gentlest.value_or(RatedRoute()).route));
        const Route fastest = analysis.fastest.value_or(Route());
        QVERIFY(wins(level, fastest));
        QVERIFY(analysis.par.value_or(0) * ticksPerSecond >= fastest.ticks());
    }

    void onlyWhatIsAskedIsAnswered()
    {
        const Analysis won = analyzeLevel(lakeLevel(4), {.questions = Question::Fastest});
        QVERIFY(won.fastest && !won.gentlest && !won.traps && !won.par);
        const Analysis lost = analyzeLevel(lakeLevel(12), {.questions = Question::Blockers});
        QVERIFY(lost.blockers && !lost.repairs && !lost.fastest);
    }

    void cancellingLeavesTheRestUnanswered()
    {
        std::atomic<bool> isCancelled = false;
        const Analysis analysis =
            analyzeLevel(lakeLevel(4), {.budget = {.isCancelled = [&] { return isCancelled.load(); }},
                                        .onAnswer = [&](const Analysis& /*known*/) { isCancelled = true; }});
        QCOMPARE(analysis.solution.verdict, Verdict::Winnable);
        QVERIFY(!analysis.gentlest && !analysis.fastest && !analysis.traps);
    }

    void eachFormGetsAVerdictForPlayingAlone()
    {
        const Analysis analysis = analyzeLevel(lakeLevel(8, "adventure"), {.questions = Question::Solo});
        QStringList verdicts;
        for (const SoloVerdict& solo : analysis.solo)
            verdicts.append(solo.choice + u' ' + verdictName(solo.verdict));
        QCOMPARE(verdicts, QStringList({"knight unwinnable", "fox winnable", "owl winnable"}));
        QVERIFY(analyzeLevel(lakeLevel(2), {.questions = Question::Solo}).solo.isEmpty());
    }

    void aLevelWithAnErrorGetsItsMessageAlone()
    {
        const Analysis analysis = analyzeLevel(levelOf({"   ", " o ", "xxx"}), {});
        QCOMPARE(analysis.solution.verdict, Verdict::Unwinnable);
        COMPARE_CONTAINS(analysis.solution.reason, "no player");
        QVERIFY(!analysis.blockers && !analysis.repairs);
        COMPARE_CONTAINS(analyzeLevel(levelOf("chess", {"x"}, "{}"), {}).solution.reason, "chess");
    }
};

TILECADE_SUITE(AnalysisTest)
#include "analysis_test.moc"
