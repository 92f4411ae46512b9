#include "search/search.h"

#include "contract/analysis_hooks.h"
#include "contract/shared_options.h"
#include "core/parallel.h"
#include "search/best_first_search.h"

#include <QSemaphore>

#include <algorithm>
#include <atomic>

namespace tilecade {
namespace {

/// A route that is found at the last moment still has to be replayed.
constexpr std::chrono::milliseconds extraTimeToConfirm{400};
/// Each attempt takes the next seed.
constexpr quint64 seedsApart = 1'000'000;

std::unique_ptr<Game> createOrdinaryGame(const GameKind& kind, const LevelSchema& level, int players,
                                         quint64 seed = 0)
{
    return players > 1 ? kind.createForPlayers(level, seed, players) : kind.create(level, seed);
}

std::unique_ptr<SearchModel> createModel(const GameKind& kind, const LevelSchema& level)
{
    return kind.searchModel ? kind.searchModel(level) : std::make_unique<SearchModel>();
}

std::unique_ptr<Game> createStart(SearchModel& model, const GameKind& kind, const LevelSchema& level,
                                  int players)
{
    std::unique_ptr<Game> light = model.createLightGame(players);
    return light ? std::move(light) : createOrdinaryGame(kind, level, players);
}

QList<InputScript> scriptsOf(const std::vector<Hold>& route, int players)
{
    QList<InputScript> scripts(players);
    for (const Hold& hold : route) {
        for (int player = 0; player < players; ++player)
            scripts[player].append(hold.inputs.at(player), hold.ticks);
    }
    return scripts;
}

Solution winBy(const QList<InputScript>& scripts)
{
    return {.verdict = Verdict::Winnable, .route = scripts.first(), .otherRoutes = scripts.mid(1)};
}

/// Searches from the start. If the memory fills up while goals are being gained, the route so far is kept and
/// the search goes on from there.
Solution attempt(SearchContext& context, const SearchPlan& plan, const Game& start,
                 const std::vector<Hold>& opening = {})
{
    using End = BestFirstSearch::End;
    for (std::optional<Waypoint> from = Waypoint{start.clone(), opening}; from;) {
        const bool isFromStart = from->route.empty();
        BestFirstSearch search(context, plan, std::move(*from));
        const End end = search.run();
        if (end == End::Won)
            return winBy(scriptsOf(search.winningRoute(), start.players()));
        if (end == End::Exhausted && isFromStart && context.model.isExhaustive())
            return {.verdict = Verdict::Unwinnable,
                    .reason = QCoreApplication::translate("Solver", "Every move was tried, and none wins")};
        from = end == End::MemoryFull ? search.safeWaypoint() : std::nullopt;
    }
    return {};
}

/// Makes attempts until one wins or the search is stopped. A win is the model's, and not yet confirmed.
Solution findRoute(const GameKind& kind, const LevelSchema& level, const SolveOptions& options,
                   StopCheck& stop, int firstAttempt = 0)
{
    const std::unique_ptr<SearchModel> model = createModel(kind, level);
    if (std::optional<Solution> verdict = model->judgeWithoutSearch())
        return *verdict;

    SearchContext context{*model, options, stop, {.goals = model->goalCount()}, firstAttempt * seedsApart};
    std::array<std::unique_ptr<Game>, maxPlayers> starts;
    for (int failures = firstAttempt; !stop.shouldStop(); ++failures) {
        const SearchPlan plan = model->beginAttempt(failures);
        const int players = fewestPlayers(kind, level) + plan.extraPlayers;
        std::unique_ptr<Game>& start = starts.at(players - 1);
        if (!start)
            start = createStart(*model, kind, level, players);

        const Solution outcome = attempt(context, plan, *start);
        if (outcome.verdict != Verdict::Unknown && plan.extraPlayers == 0)
            return outcome;
        if (outcome.verdict == Verdict::Winnable)
            model->noteWinWithExtraPlayers();
    }
    return model->explainFailure();
}

/// What the second thread does: it tries to prove that there is nothing to find, and then searches too.
std::optional<Solution> refuteOrHelp(const GameKind& kind, const LevelSchema& level,
                                     const SolveOptions& options, const Budget& budget,
                                     QSemaphore& searchEnded)
{
    // Most levels are won by then, and should not pay for the proof's tables.
    constexpr int msBeforeProof = 8;
    // A level that is won sooner always gets the same route.
    const QDeadlineTimer helpFrom(std::chrono::milliseconds(400));
    if (searchEnded.tryAcquire(1, msBeforeProof))
        return std::nullopt;
    if (std::optional<Solution> refutation = analysisHooksOf(kind).refute(level, budget))
        return refutation;
    if (searchEnded.tryAcquire(1, static_cast<int>(helpFrom.remainingTime())))
        return std::nullopt;
    StopCheck stop = budget.stopCheck();
    const Solution found =
        findRoute(kind, level, {.shortestHold = options.shortestHold, .memoryLimit = budget.bytes}, stop, 1);
    return found.verdict == Verdict::Winnable ? std::optional(found) : std::nullopt;
}

Solution findRouteOrRefute(const GameKind& kind, const LevelSchema& level, const SolveOptions& options,
                           QDeadlineTimer deadline)
{
    std::atomic<bool> isDecided = false;
    StopCheck stop(deadline, [&] { return isDecided || (options.isCancelled && options.isCancelled()); });
    if (!analysisHooksOf(kind).refute)
        return findRoute(kind, level, options, stop);

    Solution found;
    std::optional<Solution> foundBeside;
    QSemaphore searchEnded;
    runInParallel(
        [&] {
            found = findRoute(kind, level, options, stop);
            isDecided = true;
            searchEnded.release();
        },
        [&] {
            const Budget budget{deadline, [&] { return isDecided.load(); }, options.memoryLimit / 2};
            foundBeside = refuteOrHelp(kind, level, options, budget, searchEnded);
            if (foundBeside)
                isDecided = true;
        });
    return found.verdict == Verdict::Unknown && foundBeside ? *foundBeside : found;
}

Solution confirmed(const GameKind& kind, const LevelSchema& level, const Solution& found, StopCheck stop)
{
    const QList<InputScript> scripts = found.scripts();
    const std::unique_ptr<Game> game = createOrdinaryGame(kind, level, static_cast<int>(scripts.size()));
    if (std::optional<Solution> win = confirmWin(*game, scripts, stop))
        return *win;
    if (stop.hasStopped())
        return {.reason = QCoreApplication::translate(
                    "Solver", "A route was found, but the time ran out before it was replayed")};
    return {.reason =
                QCoreApplication::translate("Solver", "The route that was found did not win when replayed")};
}

QDeadlineTimer deadlineToConfirm(const SolveOptions& options)
{
    return QDeadlineTimer(options.timeLimit) + extraTimeToConfirm;
}

} // namespace

Solution searchLevel(const GameKind& kind, const LevelSchema& level, const SolveOptions& options)
{
    const QDeadlineTimer deadline(options.timeLimit);
    const StopCheck stopConfirming(deadlineToConfirm(options), options.isCancelled);
    if (std::optional<Solution> known = tryKnownRoute(kind, level, options))
        return *known;
    Solution solution = findRouteOrRefute(kind, level, options, deadline);
    if (solution.verdict == Verdict::Winnable)
        return confirmed(kind, level, solution, stopConfirming);
    solution.unreached = solution.unreached.mid(0, mostUnreached);
    return solution;
}

std::optional<QList<InputScript>> searchOnFrom(const GameKind& kind, const LevelSchema& level,
                                               const std::vector<Hold>& opening, const SolveOptions& options,
                                               int variant)
{
    StopCheck stop(QDeadlineTimer(options.timeLimit), options.isCancelled);
    const std::unique_ptr<SearchModel> model = createModel(kind, level);
    const std::unique_ptr<Game> start = createStart(*model, kind, level, fewestPlayers(kind, level));
    for (const Hold& hold : opening) {
        for (int tick = 0; tick < hold.ticks && !stop.shouldStop(); ++tick)
            start->step(hold.inputs);
    }
    SearchContext context{*model, options, stop, {.goals = model->goalCount()}, variant * seedsApart};
    for (int failures = 0; !stop.shouldStop(); ++failures) {
        const Solution outcome = attempt(context, model->beginAttempt(failures), *start, opening);
        if (outcome.verdict == Verdict::Winnable)
            return outcome.scripts();
    }
    return std::nullopt;
}

std::optional<Solution> tryKnownRoute(const GameKind& kind, const LevelSchema& level,
                                      const SolveOptions& options)
{
    const QList<InputScript> scripts = QList<InputScript>{options.knownRoute} + options.otherKnownRoutes;
    const auto players = static_cast<int>(scripts.size());
    const auto isEmpty = [](const InputScript& script) { return script.ticks() == 0; };
    const auto isTooQuick = [&](const InputScript& script) {
        return script.shortestHold() < std::min(options.shortestHold, script.ticks());
    };
    if (std::ranges::all_of(scripts, isEmpty) || std::ranges::any_of(scripts, isTooQuick) ||
        players != fewestPlayers(kind, level))
        return std::nullopt;
    StopCheck stop(deadlineToConfirm(options), options.isCancelled);
    std::optional<Solution> win =
        confirmWin(*createOrdinaryGame(kind, level, players, options.knownSeed), scripts, stop);
    if (win)
        win->seed = options.knownSeed;
    return win;
}

std::optional<Solution> confirmWin(Game& game, QList<InputScript> scripts, StopCheck& stop)
{
    const int length = std::ranges::max(scripts, {}, &InputScript::ticks).ticks();
    while (game.tick() < length && game.status() == Status::Playing && !stop.shouldStop()) {
        Inputs inputs;
        for (int player = 0; player < scripts.size(); ++player)
            inputs.at(player) = scripts.at(player).at(game.tick());
        game.step(inputs);
    }
    if (game.status() != Status::Won)
        return std::nullopt;
    for (InputScript& script : scripts)
        script.truncate(game.tick());
    return winBy(scripts);
}

} // namespace tilecade
