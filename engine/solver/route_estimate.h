#pragma once

#include "solver/time_estimate.h"

#include <unordered_map>

namespace tilecade {

/// The time to catch up with a known route and follow it to its end. It finds no new way, but it knows all
/// that the route does: where to climb, which boots to fetch and who holds the gate.
class RouteEstimate final : public TimeEstimate {
public:
    /// The course must outlive it.
    RouteEstimate(RaceModel& model, const RaceModel::Course& course, const Route& route, StopCheck& stop);

    /// Indices into Course::goals, as the route takes them.
    const std::vector<int>& orderOfGoals() const { return m_order; }
    Guess guess(const RaceModel::State& state, int cursor) override;

private:
    const RaceModel::Course* m_course;
    int m_players;
    /// For each tick.
    std::vector<std::array<QPointF, maxPlayers>> m_places;
    /// By cellsKey().
    std::unordered_map<quint64, int> m_lastTickThere;
    std::vector<int> m_order;
};

} // namespace tilecade
