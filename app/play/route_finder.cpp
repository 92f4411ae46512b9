#include "play/route_finder.h"

#include "contract/registry.h"
#include "solver/solver.h"

namespace tilecade {
namespace {

/// A route that hands can follow is the better lesson, if there is one.
Solution solveGently(const LevelSchema& level, const std::function<bool()>& isCancelled)
{
    const Solution gentle = solveLevel(level, {.timeLimit = std::chrono::seconds(1),
                                               .shortestHold = SolveOptions::humanHold,
                                               .isCancelled = isCancelled});
    return gentle.verdict == Verdict::Unknown ? solveLevel(level, {.isCancelled = isCancelled}) : gentle;
}

} // namespace

Result<Replay> findRoute(const LevelSchema& level, int players, const std::function<bool()>& isCancelled)
{
    const Solution solution = solveGently(level, isCancelled);
    if (solution.verdict != Verdict::Winnable)
        return Failure{solution.reason};
    const Replay route{level, 0, solution.scripts()};
    if (route.players() >= players)
        return route;

    // Whoever is not in the route could not take it over. Often they can just stand by.
    Replay withBystanders = route;
    withBystanders.scripts.resize(players);
    if (traceReplay(withBystanders).end == Status::Won)
        return withBystanders;
    if (!findKind(level)->option(u"needsHelper"))
        return route;
    LevelSchema forTwo = level;
    forTwo.setOption("needsHelper", true);
    const Solution together = solveGently(forTwo, isCancelled);
    return together.verdict == Verdict::Winnable ? Replay{level, 0, together.scripts()} : route;
}

} // namespace tilecade
