#include "play/route_finder.h"

#include "contract/analysis_hooks.h"
#include "contract/shared_options.h"
#include "solver/analysis.h"
#include "solver/solver.h"

namespace tilecade {
namespace {

/// What a player waits for a gentle route, unless finding any win took most of that.
constexpr std::chrono::milliseconds usualWait(2000);
constexpr std::chrono::milliseconds leastTimeForGentlest(700);

/// A route that hands can follow is the better lesson, if there is one.
Solution solveWithLongHolds(const LevelSchema& level, const std::function<bool()>& isCancelled)
{
    const Solution gentle = solveLevel(level, {.timeLimit = std::chrono::seconds(1),
                                               .shortestHold = SolveOptions::humanHold,
                                               .isCancelled = isCancelled});
    return gentle.verdict == Verdict::Unknown ? solveLevel(level, {.isCancelled = isCancelled}) : gentle;
}

/// The gentlest route, or any win if the game rates no routes or the time runs out.
Result<Route> findLesson(const LevelSchema& level, const std::function<bool()>& isCancelled)
{
    const QDeadlineTimer patience(usualWait);
    const GameKind* kind = findKind(level);
    const bool ratesRoutes = kind && analysisHooksOf(*kind).timingModel;
    const Solution win = ratesRoutes ? solveLevel(level, {.isCancelled = isCancelled})
                                     : solveWithLongHolds(level, isCancelled);
    if (win.verdict != Verdict::Winnable)
        return Failure{win.reason};
    if (!ratesRoutes)
        return Route{win.scripts()};
    const Budget budget{std::max(patience, QDeadlineTimer(leastTimeForGentlest)), isCancelled};
    const Analysis analysis =
        analyzeLevel(level, {.budget = budget, .questions = Question::Gentlest, .earlier = {win}});
    return analysis.gentlest ? analysis.gentlest->route : Route{win.scripts()};
}

} // namespace

Result<Replay> findRoute(const LevelSchema& level, int players, const std::function<bool()>& isCancelled)
{
    const Result<Route> lesson = findLesson(level, isCancelled);
    if (!lesson)
        return Failure{lesson.error()};
    const Replay route{level, 0, lesson->scripts};
    if (route.players() >= players)
        return route;

    // Whoever is not in the route could not take it over. Often they can just stand by.
    Replay withBystanders = route;
    withBystanders.scripts.resize(players);
    if (traceReplay(withBystanders).end == Status::Won)
        return withBystanders;
    if (!valueIfListed(shared_options::needsTwo, level).has_value())
        return route;
    LevelSchema forTwo = level;
    shared_options::needsTwo.set(forTwo, true);
    const Result<Route> together = findLesson(forTwo, isCancelled);
    return together ? Replay{level, 0, together->scripts} : route;
}

} // namespace tilecade
