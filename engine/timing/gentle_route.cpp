#include "timing/gentle_route.h"

#include "timing/plan_refiner.h"

namespace tilecade::timing {
namespace {

/// The part of a route from a foothold to its next one.
TimedLeg nextLegOf(const Route& route, const Foothold& from)
{
    Runner runner = from.runner;
    runner.beginLeg();
    runner.allowDeaths(true);
    Leg leg{0, {{runner.restingInputs(), 0}}};
    for (bool isOver = false; !isOver;) {
        const Inputs inputs = route.inputsAt(runner.tick());
        const auto jumps = [](Buttons buttons) { return buttons.testFlag(Button::Up); };
        if (leg.holds.size() == Leg::runUp && std::ranges::any_of(inputs, jumps))
            leg.holds.push_back({{directionOf(inputs.at(0)), directionOf(inputs.at(1))}, 0});
        if (leg.holds.size() == Leg::runUp || leg.holds.back().inputs != inputs)
            leg.holds.push_back({inputs, 0});
        ++leg.holds.back().ticks;
        runner.step(inputs);
        if (runner.players() > 1 && (inputs.at(0) || inputs.at(1)))
            leg.player = inputs.at(0) ? 0 : 1;
        isOver = !runner.isPlaying() || runner.tick() >= route.ticks() ||
                 (runner.hasFlown() && runner.isGrounded() && std::ranges::none_of(inputs, jumps));
    }
    return {leg, {}, {runner}};
}

} // namespace

std::optional<Legs> planGentleRoute(const Runner& start, Guide guide, const WinFinder& findWin,
                                    const Budget& budget)
{
    constexpr qint64 leastWork = 10'000'000;
    constexpr qint64 workPerTick = 10'000;
    constexpr qint64 workOfRefining = 16'000'000;
    // The rest is for measuring and replaying the result.
    const QDeadlineTimer deadline =
        budget.deadline.isForever() ? budget.deadline : budget.share(0.8).deadline;
    PlanOptions options{budget.bytes, leastWork + workPerTick * guide.ticks() * start.players(), deadline};
    const Foothold first{start};
    Legs legs;
    const auto last = [&]() -> const Foothold& { return legs.empty() ? first : legs.back().end; };
    // Of the win that the last piece was taken from.
    std::optional<Route> win;
    size_t legsOfWin = 0;
    while (!last().runner.hasWon()) {
        const Plan plan = planLegs(last(), guide, options);
        legs.insert(legs.end(), plan.legs.begin(), plan.legs.end());
        if (plan.isComplete)
            break;
        // The last legs may have led into a dead end.
        for (size_t back = 1;; back *= 4) {
            if (legs.size() == legsOfWin && win)
                break;
            const bool isWorthTrying = legs.empty() || !deadline.hasExpired();
            if (std::optional<Route> found = isWorthTrying ? findWin(legs) : std::nullopt) {
                win = std::move(found);
                break;
            }
            if (legs.empty())
                return std::nullopt;
            legs.erase(legs.end() - static_cast<std::ptrdiff_t>(std::min(back, legs.size() - legsOfWin)),
                       legs.end());
        }
        const auto goals = static_cast<qsizetype>(
            (plan.legs.empty() ? last() : plan.legs.back().end).runner.goalsTaken().count(true));
        while (last().runner.isPlaying() && last().runner.goalsTaken().count(true) <= goals &&
               last().runner.tick() < win->ticks())
            legs.push_back(nextLegOf(*win, last()));
        if (start.track().stop.shouldStop() ||
            (!last().runner.hasWon() && last().runner.tick() >= win->ticks()) ||
            (!last().runner.hasWon() && !last().runner.isPlaying()))
            return std::nullopt;
        legsOfWin = legs.size();
        guide = Guide(last().runner, *win, win->ticks());
    }
    if (!measureLegs(first, legs))
        return std::nullopt;
    options.mostWork = start.track().work + workOfRefining;
    return refineLegs(start, std::move(legs), options);
}

} // namespace tilecade::timing
