#pragma once

#include "solver/time_estimate.h"
#include "solver/travel_times.h"

#include <unordered_map>

namespace tilecade {

/// The time for one player to visit the goals that are left, roughly in some order, and then an exit.
class TourEstimate final : public TimeEstimate {
public:
    /// It keeps a map of the level for each goal.
    static bool isAffordable(const RaceModel::Course& course, const Budget& budget);

    /// The course must outlive it.
    TourEstimate(const RaceModel::Course& course, StopCheck& stop);

    /// Indices into Course::goals, each once.
    void setOrder(std::vector<int> order);
    /// An order from which no single change makes the tour shorter.
    std::vector<int> shortened(std::vector<int> order, QPointF start, StopCheck& stop) const;
    Guess guess(const RaceModel::State& state, int cursor) override;

private:
    struct NextGoal {
        int goal = 0;
        float ticksAfter = 0;
    };

    float ticksAlong(std::span<const int> order) const;
    std::vector<NextGoal> nextGoals(const QBitArray& taken) const;

    const RaceModel::Course* m_course;
    std::vector<TravelTimes> m_toGoal;
    std::optional<TravelTimes> m_toExit;
    std::vector<int> m_order;
    /// By RaceModel::State::stage.
    std::unordered_map<quint64, std::vector<NextGoal>> m_nextGoals;
};

} // namespace tilecade
