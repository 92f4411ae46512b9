#include "timing/plan_refiner.h"

namespace tilecade::timing {
namespace {

class PlanRefiner {
public:
    PlanRefiner(const Runner& start, Legs legs, PlanOptions options)
        : m_start{start}, m_legs(std::move(legs)), m_tries(m_legs.size()), m_options(options)
    {
        m_options.copiesGuide = true;
    }

    Legs run()
    {
        constexpr double leastUrgency = 40;
        Track& track = m_start.runner.track();
        // Most of the work is kept for tight moves, which decide the difficulty.
        const qint64 mostWorkForAll = track.work + (m_options.mostWork - track.work) / 4;
        while (!m_legs.empty() && track.work < m_options.mostWork && !m_options.deadline.hasExpired() &&
               !track.stop.shouldStop()) {
            const auto urgency = [&](size_t leg) {
                return track.work < mostWorkForAll || isTight(m_legs[leg]) ? urgencyOf(leg) : 0;
            };
            size_t worst = 0;
            for (size_t leg = 0; leg < m_legs.size(); ++leg)
                worst = urgency(leg) > urgency(worst) ? leg : worst;
            if (urgency(worst) < leastUrgency)
                break;
            replanAround(worst);
        }
        return m_legs;
    }

private:
    static bool isTight(const TimedLeg& leg)
    {
        return std::ranges::min(leg.windows, {}, &Window::ticks).ticks <= TimedMove::widestTightWindow;
    }

    double urgencyOf(size_t leg) const
    {
        constexpr double greatestRisk = 3000;
        return std::min(riskOf(m_legs[leg]), greatestRisk) / (1 << m_tries[leg]);
    }

    const Foothold& startOf(size_t leg) const { return leg == 0 ? m_start : m_legs[leg - 1].end; }

    std::optional<Legs> plan(const Foothold& from, size_t firstLeg, int lastTick, int patience)
    {
        Guide guide(startOf(firstLeg).runner, routeOf(m_legs, m_start.runner.players()), lastTick);
        ++m_options.seed;
        m_options.patience = patience;
        Plan found = planLegs(from, guide, m_options);
        return found.isComplete ? std::optional(std::move(found.legs)) : std::nullopt;
    }

    /// Each try takes in more of the legs around it.
    void replanAround(size_t worst)
    {
        constexpr int longPatience = 20;
        constexpr int shortPatience = 10;
        const size_t reach = 1 + m_tries[worst]++ % 3;
        const size_t first = worst - std::min(worst, 2 * reach - 1);
        const size_t end = std::min(m_legs.size(), worst + reach);
        const Foothold& from = startOf(first);
        std::optional<Legs> legs = plan(from, first, m_legs[end - 1].end.runner.tick() - 1, longPatience);
        const auto riskOfAll = [](std::span<const TimedLeg> some) {
            double risk = 0;
            for (const TimedLeg& leg : some)
                risk += riskOf(leg);
            return risk;
        };
        if (!legs || legs->empty() ||
            riskOfAll(*legs) > 0.8 * riskOfAll(std::span(m_legs).subspan(first, end - first)))
            return;
        // What follows now begins at another place and time.
        const std::optional<Legs> rest =
            plan(legs->back().end, end - 1, m_legs.back().end.runner.tick(), shortPatience);
        if (!rest)
            return;
        const size_t replanned = legs->size();
        legs->insert(legs->end(), rest->begin(), rest->end());
        if (!measureLegs(from, *legs) ||
            costOf(from, *legs) >= costOf(from, std::span(m_legs).subspan(first)))
            return;
        m_legs.erase(m_legs.begin() + static_cast<std::ptrdiff_t>(first), m_legs.end());
        m_legs.insert(m_legs.end(), legs->begin(), legs->end());
        m_tries.resize(first);
        m_tries.resize(first + replanned, 1);
        m_tries.resize(m_legs.size());
    }

    Foothold m_start;
    Legs m_legs;
    /// For each leg.
    std::vector<int> m_tries;
    PlanOptions m_options;
};

} // namespace

Legs refineLegs(const Runner& start, Legs legs, const PlanOptions& options)
{
    return PlanRefiner(start, std::move(legs), options).run();
}

} // namespace tilecade::timing
