#include "contract/registry.h"
#include "contract/search_model.h"
#include "search/search.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;
using namespace std::chrono_literals;

/// The built-in games' models under the one search. Time limits are only there to end a failing test.
class SearchModelsTest : public QObject {
    Q_OBJECT

    static bool wins(const LevelSchema& level, const Solution& solution)
    {
        return solution.verdict == Verdict::Winnable &&
               traceReplay({level, 0, solution.scripts()}).end == Status::Won;
    }

private slots:
    void everyGameKeepsTheShortestHoldAndReportsProgress()
    {
        for (const GameKind* kind : gameKinds()) {
            const LevelSchema level = kind->starterLevel();
            SolveProgress last;
            const Solution solution =
                solveLevel(level, {.timeLimit = 120s,
                                   .shortestHold = SolveOptions::humanHold,
                                   .onProgress = [&](const SolveProgress& progress) { last = progress; }});
            QVERIFY2(wins(level, solution), qPrintable(kind->id));
            QVERIFY2(solution.route.shortestHold() >= SolveOptions::humanHold, qPrintable(kind->id));
            QVERIFY2(last.statesTried > 0 && last.goals > 0, qPrintable(kind->id));
        }
    }

    void everyGameCanBeCancelled()
    {
        for (const GameKind* kind : gameKinds())
            QCOMPARE(solveLevel(kind->starterLevel(), {.isCancelled = [] { return true; }}).verdict,
                     Verdict::Unknown);
    }

    void aKindsOwnSolveFunctionStillWorks()
    {
        for (const GameKind* kind : builtInGames())
            QVERIFY(wins(kind->starterLevel(), kind->solve(kind->starterLevel(), {.timeLimit = 120s})));
    }

    void theKnownRouteOfTwoPlayersIsTriedFirst()
    {
        const LevelSchema level = builtInPack("adventure").last();
        const Solution first = solveLevel(level, {.timeLimit = 300s});
        QCOMPARE(first.scripts().size(), 2);
        bool hasSearched = false;
        const Solution again =
            solveLevel(level, {.knownRoute = first.route,
                               .onProgress = [&](const SolveProgress&) { hasSearched = true; },
                               .otherKnownRoutes = first.otherRoutes});
        QCOMPARE(again.scripts(), first.scripts());
        QVERIFY(!hasSearched);
    }

    void aKnownRouteIsPlayedWithItsSeed()
    {
        // The apples come by chance, so a route suits only the seed that it was found with.
        const LevelSchema level = builtInPack("snake").at(1);
        const InputScript route = solveLevel(level).route;
        QVERIFY(traceReplay({level, 7, {route}}).end != Status::Won);
        bool hasSearched = false;
        const auto notice = [&](const SolveProgress&) { hasSearched = true; };
        QCOMPARE(solveLevel(level, {.knownRoute = route, .onProgress = notice, .knownSeed = 7}).seed, 0U);
        QVERIFY(hasSearched);
        const LevelSchema fixed = levelOf({"   ", "@ o", "xxx"});
        QCOMPARE(solveLevel(fixed, {.knownRoute = scriptOf("99R"), .knownSeed = 7}).seed, 7U);
    }

    void aSearchThatFillsItsMemoryGoesOnFromItsBestRoute()
    {
        const LevelSchema level =
            levelOf({QString(2001, u' '), u'@' + QString(2000, u'o'), QString(2001, u'x')});
        QVERIFY(wins(level, solveLevel(level, {.timeLimit = 120s, .memoryLimit = 600'000})));
    }

    void theListOfUnreachedCellsIsCappedAndTheReasonCountsThemAll()
    {
        LevelSchema level{SymbolGrid(QSize(400, 400), U'o')};
        for (const QPoint cell : {QPoint(1, 0), QPoint(1, 1), QPoint(0, 2)})
            level.rows.set(cell, U'x');
        level.rows.set({0, 1}, U'@');
        const Solution solution = solveLevel(level);
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        QCOMPARE(solution.unreached.size(), mostUnreached);
        COMPARE_CONTAINS(solution.reason, "159995");
    }

    void aLightGamePlaysAsTheOrdinaryOne()
    {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            LevelSchema level = randomLevel(random);
            if (round % 2 == 1)
                level.properties.set("game", "adventure");
            const std::unique_ptr<SearchModel> model = findKind(level)->searchModel(level);
            const std::unique_ptr<Game> light = model->createLightGame(1);
            const auto ordinary = startGame(level);
            Game& game = **ordinary;
            const InputScript script = randomScript(random, 400);
            while (game.tick() < script.ticks() && game.status() == Status::Playing) {
                light->step({script.at(game.tick())});
                game.step({script.at(game.tick())});
                QCOMPARE(light->status(), game.status());
                QCOMPARE(light->avatar(0).box, game.avatar(0).box);
            }
        }
    }
};

TILECADE_SUITE(SearchModelsTest)
#include "search_models_test.moc"
