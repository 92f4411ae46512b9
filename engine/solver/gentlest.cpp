#include "solver/gentlest.h"

#include "solver/route_check.h"
#include "timing/plan_refiner.h"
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

std::optional<RatedRoute> ratedAlong(timing::Guide guide, const timing::Runner& start, const Budget& budget)
{
    guide.renumberFloors(*start.track().model);
    const std::optional<timing::Legs> legs = timing::planAndRefine(start, guide, budget);
    return legs ? std::optional(timing::rateLegs(start, *legs)) : std::nullopt;
}

std::optional<RatedRoute> ifConfirmed(const ResolvedLevel& level, std::optional<RatedRoute> rated,
                                      const Budget& budget)
{
    StopCheck stop = budget.stopCheck();
    return rated && confirmRoute(level, rated->route, stop) == rated->route ? std::move(rated) : std::nullopt;
}

/// Where the route last stands, well before a tick.
timing::Runner footholdBefore(int tick, timing::Runner runner, const Route& route)
{
    constexpr int runUp = 20;
    timing::Runner foothold = runner;
    while (runner.tick() < tick - runUp && !runner.track().stop.shouldStop() &&
           runner.step(route.inputsAt(runner.tick()))) {
        if (runner.isGrounded() && !std::ranges::any_of(runner.held(), [](Buttons held) { return held.testFlag(Button::Up); }))
            foothold = runner;
    }
    return foothold;
}

} // namespace

std::optional<RatedRoute> findGentlest(const ResolvedLevel& level, const Route& win, const Budget& budget)
{
    if (!canTime(level, budget))
        return std::nullopt;
    const TimedLevel timed(level, win, budget);
    return ifConfirmed(level, ratedAlong({timed.start(), win, win.ticks()}, timed.start(), budget), budget);
}

std::optional<int> windowAfterEdit(const EditNearMove& edit, const Budget& budget)
{
    if (!canTime(edit.before, budget))
        return std::nullopt;
    const TimedLevel before(edit.before, edit.route, budget);
    const TimedLevel after(edit.after, edit.route, budget);
    const timing::Runner from = footholdBefore(edit.tick, after.start(), edit.route);
    const std::optional<RatedRoute> rated =
        ratedAlong({before.start(), edit.route, edit.tick}, from, budget);
    return rated ? std::optional(rated->window()) : std::nullopt;
}

std::optional<RatedRoute> gentlestAfterEdit(const EditNearMove& edit, const Budget& budget)
{
    if (!canTime(edit.before, budget))
        return std::nullopt;
    const TimedLevel before(edit.before, edit.route, budget);
    const TimedLevel after(edit.after, edit.route, budget);
    return ifConfirmed(edit.after,
                       ratedAlong({before.start(), edit.route, edit.route.ticks()}, after.start(), budget),
                       budget);
}

} // namespace tilecade
