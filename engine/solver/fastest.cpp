#include "solver/fastest.h"

#include "contract/timing_model.h"
#include "solver/beam_search.h"
#include "solver/route_check.h"
#include "solver/route_estimate.h"
#include "solver/tour_estimate.h"

namespace tilecade {
namespace {

/// Tries to beat a route, by one beam after another. Narrow ones come first, so that a short budget gains
/// most of what there is to gain.
class Race {
public:
    Race(const ResolvedLevel& level, RaceModel& model, Route win, const Budget& budget)
        : m_level(&level), m_model(&model), m_course(model.course()), m_budget(budget),
          m_stop(budget.stopCheck()), m_best(std::move(win))
    {}

    Route runQuickly()
    {
        m_isQuick = true;
        return run();
    }

    Route run()
    {
        const bool canTour = players() == 1 && TourEstimate::isAffordable(m_course, m_budget);
        if (!canTour || !raceByTours())
            raceAlongBest();
        return m_best;
    }

private:
    static constexpr BeamPlan narrowBeam{.width = 60, .ticksPerStep = 4};
    static constexpr BeamPlan mediumBeam{.width = 150, .ticksPerStep = 4};
    static constexpr BeamPlan wideBeam{.width = 250, .ticksPerStep = 3};

    int players() const { return static_cast<int>(m_best.scripts.size()); }
    RouteEstimate alongBest() { return {*m_model, m_course, m_best, m_stop}; }

    /// False if the level is not one in which flying times lead the way.
    bool raceByTours()
    {
        const std::vector<int> order = alongBest().orderOfGoals();
        TourEstimate tour(m_course, m_stop);
        if (m_stop.hasStopped())
            return false;
        tour.setOrder(order);
        bool hasImproved = race(tour, narrowBeam);
        const QPointF start = m_model->stateOf(*m_model->createGame(1)).places.front();
        if (const std::vector<int> shorter = tour.shortened(order, start, m_stop); shorter != order) {
            tour.setOrder(shorter);
            hasImproved |= race(tour, narrowBeam);
        }
        if (m_isQuick)
            return true;
        tour.setOrder(alongBest().orderOfGoals());
        return race(tour, wideBeam) || hasImproved;
    }

    /// A faster route is a better guide, so it goes on while that pays.
    void raceAlongBest()
    {
        const int mostRounds = m_isQuick ? 1 : 4;
        for (int round = 0; round < mostRounds; ++round) {
            RouteEstimate guide = alongBest();
            if (!race(guide, narrowBeam) && (round > 0 || m_isQuick || !race(guide, mediumBeam)))
                return;
        }
    }

    /// True if it found a faster route.
    bool race(TimeEstimate& estimate, BeamPlan plan)
    {
        if (m_stop.shouldStop())
            return false;
        plan.players = players();
        plan.ticksToBeat = m_best.ticks();
        const std::optional<Route> found = searchBeam(*m_model, estimate, plan, m_budget);
        const std::optional<Route> confirmed = found ? confirmRoute(*m_level, *found, m_stop) : std::nullopt;
        if (confirmed)
            m_best = *confirmed;
        return confirmed.has_value();
    }

    const ResolvedLevel* m_level;
    RaceModel* m_model;
    RaceModel::Course m_course;
    Budget m_budget;
    StopCheck m_stop;
    Route m_best;
    bool m_isQuick = false;
};

} // namespace

std::optional<Route> findFastest(const ResolvedLevel& level, const Route& win, const Budget& budget)
{
    const auto createModel = analysisHooksOf(level.kind()).timingModel;
    if (!createModel || budget.isSpent())
        return std::nullopt;
    const std::unique_ptr<RaceModel> model = createModel(level.schema());
    return Race(level, *model, win, budget).run();
}

Route withoutDetours(const ResolvedLevel& level, RaceModel& model, const Route& win, const Budget& budget)
{
    return Race(level, model, win, budget).runQuickly();
}

} // namespace tilecade
