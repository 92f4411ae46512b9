#include "solver/gentlest.h"

#include "search/search.h"
#include "solver/fastest.h"
#include "solver/route_check.h"
#include "solver/solver.h"
#include "timing/gentle_route.h"
#include "timing/rating.h"

namespace tilecade {
namespace {

/// A level, ready for runs.
class TimedLevel {
public:
    TimedLevel(const ResolvedLevel& level, const Route& route, const Budget& budget)
        : m_model(analysisHooksOf(level.kind()).timingModel(level.schema())), m_track(*m_model, budget),
          m_start(m_track, m_model->createGame(static_cast<int>(route.scripts.size())))
    {}

    TimingModel& model() const { return *m_model; }
    const timing::Runner& start() const { return m_start; }

private:
    std::unique_ptr<TimingModel> m_model;
    timing::Track m_track;
    timing::Runner m_start;
};

bool canTime(const ResolvedLevel& level, const Budget& budget)
{
    return analysisHooksOf(level.kind()).timingModel && !budget.isSpent();
}

/// Searches for a win that begins with some legs, with the same effort on every machine.
timing::WinFinder winFinderOf(const ResolvedLevel& level, const Budget& budget, int variant = 0)
{
    return [&level, &budget, variant](const timing::Legs& legs) -> std::optional<Route> {
        constexpr qint64 mostStates = 60'000;
        std::vector<Hold> opening;
        for (const timing::TimedLeg& timed : legs)
            opening.insert(opening.end(), timed.leg.holds.begin(), timed.leg.holds.end());
        qint64 states = 0;
        SolveOptions options = solveOptionsWithin(budget.share(legs.empty() ? 0.7 : 0.25));
        options.onProgress = [&](const SolveProgress& progress) { states = progress.statesTried; };
        options.isCancelled = [&] { return states > mostStates || budget.isSpent(); };
        const auto scripts = searchOnFrom(level.kind(), level.schema(), opening, options, variant);
        return scripts ? std::optional(Route{*scripts}) : std::nullopt;
    };
}

std::optional<RatedRoute> confirmedGentlest(const ResolvedLevel& level, const timing::Runner& start,
                                            timing::Guide guide, const timing::WinFinder& findWin,
                                            const Budget& budget)
{
    const std::optional<timing::Legs> legs =
        timing::planGentleRoute(start, std::move(guide), findWin, budget);
    if (!legs)
        return std::nullopt;
    const RatedRoute rated = timing::rateLegs(start, *legs);
    StopCheck stop = budget.stopCheck();
    return confirmRoute(level, rated.route, stop) == rated.route ? std::optional(rated) : std::nullopt;
}

/// Where the route last stands, well before a tick.
timing::Runner footholdBefore(int tick, timing::Runner runner, const Route& route)
{
    constexpr int runUp = 20;
    timing::Runner foothold = runner;
    while (runner.tick() < tick - runUp && !runner.track().stop.shouldStop() &&
           runner.step(route.inputsAt(runner.tick()))) {
        if (runner.isGrounded() &&
            !std::ranges::any_of(runner.held(), [](Buttons held) { return held.testFlag(Button::Up); }))
            foothold = runner;
    }
    return foothold;
}

std::optional<RatedRoute> gentlestAlong(const ResolvedLevel& level, const Route& win, const Budget& budget)
{
    const TimedLevel timed(level, win, budget);
    // Two who race move at the same time, which no leg does.
    const Route direct =
        win.scripts.size() > 1 ? win : withoutDetours(level, timed.model(), win, budget.share(0.2));
    const timing::WinFinder search = winFinderOf(level, budget);
    const auto findWin = [&](const timing::Legs& legs) { return legs.empty() ? win : search(legs); };
    return confirmedGentlest(level, timed.start(), {timed.start(), direct, direct.ticks()}, findWin, budget);
}

} // namespace

std::optional<RatedRoute> findGentlest(const ResolvedLevel& level, const Route& win, const Budget& budget)
{
    if (!canTime(level, budget))
        return std::nullopt;
    std::optional<RatedRoute> best = gentlestAlong(level, win, budget);
    // Two can share the work in many ways, and the first win may have picked an awkward one.
    const int otherWins = win.scripts.size() > 1 ? 2 : 0;
    for (int variant = 1; variant <= otherWins && (!best || best->difficulty >= Difficulty::Hard);
         ++variant) {
        const std::optional<Route> other =
            budget.isSpent() ? std::nullopt : winFinderOf(level, budget, variant)({});
        const std::optional<RatedRoute> rated = other ? gentlestAlong(level, *other, budget) : std::nullopt;
        if (rated && (!best || rated->successRate > best->successRate))
            best = rated;
    }
    return best;
}

std::optional<int> windowAfterEdit(const EditNearMove& edit, const Budget& budget)
{
    if (!canTime(edit.before, budget))
        return std::nullopt;
    const TimedLevel before(edit.before, edit.route, budget);
    const TimedLevel after(edit.after, edit.route, budget);
    const timing::Foothold from{footholdBefore(edit.tick, after.start(), edit.route)};
    timing::Guide guide(before.start(), edit.route, edit.tick);
    guide.renumberFloors(after.model());
    constexpr qint64 mostWork = 1'500'000;
    constexpr int patience = 8;
    timing::Plan plan = timing::planLegs(from, guide, {budget.bytes, mostWork, budget.deadline, patience});
    if (!plan.isComplete || !timing::measureLegs(from, plan.legs))
        return std::nullopt;
    return timing::rateLegs(from.runner, plan.legs).window();
}

std::optional<RatedRoute> gentlestAfterEdit(const EditNearMove& edit, const Budget& budget)
{
    if (!canTime(edit.before, budget))
        return std::nullopt;
    const TimedLevel before(edit.before, edit.route, budget);
    const TimedLevel after(edit.after, edit.route, budget);
    timing::Guide guide(before.start(), edit.route, edit.route.ticks());
    guide.renumberFloors(after.model());
    return confirmedGentlest(edit.after, after.start(), std::move(guide), winFinderOf(edit.after, budget),
                             budget);
}

} // namespace tilecade
