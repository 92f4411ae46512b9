#include "repair/verification.h"

#include "search/search.h"

#include <atomic>

namespace tilecade::repairs {
namespace {

/// The part of the route up to its win, if it wins the edited level.
std::optional<Route> replayOn(const LevelUnderRepair& level, const Plan& plan, const Route& route,
                              const Budget& budget)
{
    if (budget.isSpent())
        return std::nullopt;
    const std::optional<Solution> win = tryKnownRoute(level.kind(), level.levelWith(plan),
                                                      {.timeLimit = budget.timeLeft(),
                                                       .knownRoute = route.scripts.first(),
                                                       .isCancelled = [&] { return budget.isSpent(); },
                                                       .otherKnownRoutes = route.scripts.mid(1)});
    return win ? std::optional(Route{win->scripts()}) : std::nullopt;
}

} // namespace

std::optional<VerifiedPlan> verify(const LevelUnderRepair& level, const Plan& plan, qint64 mostEffort,
                                   const Budget& budget)
{
    if (budget.isSpent())
        return std::nullopt;
    std::atomic<qint64> effort = 0;
    const Solution solution =
        searchLevel(level.kind(), level.levelWith(plan),
                    {.timeLimit = budget.timeLeft(),
                     .isCancelled = [&] { return effort > mostEffort || budget.isSpent(); },
                     .onProgress = [&](const SolveProgress& progress) { effort = progress.statesTried; },
                     .memoryLimit = budget.bytes});
    if (solution.verdict != Verdict::Winnable)
        return std::nullopt;
    return VerifiedPlan{plan, {solution.scripts()}, effort};
}

VerifiedPlan minimised(const LevelUnderRepair& level, VerifiedPlan verified, const Budget& budget)
{
    const qint64 effort = std::max(usualEffort / 4, 2 * verified.effort);
    // A replay is far cheaper than a search, so all that the route allows is dropped first.
    for (const bool searches : {false, true}) {
        for (qsizetype index = verified.plan.size() - 1; index >= 0 && verified.plan.size() > 1; --index) {
            Plan fewer = verified.plan;
            fewer.remove(index);
            if (const std::optional<Route> route = replayOn(level, fewer, verified.route, budget))
                verified = {fewer, *route, verified.effort};
            else if (searches)
                verified = verify(level, fewer, effort, budget.share(0.5)).value_or(verified);
        }
    }
    return verified;
}

} // namespace tilecade::repairs
