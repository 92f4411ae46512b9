#pragma once

#include "timing/runner.h"

#include <map>

namespace tilecade::timing {

/// A known win, as a guide to the way: which floors it stands on, and in which order it takes the goals.
class Guide {
public:
    struct Estimate {
        /// What is left of the win.
        double ticks = 0;
        /// The point at which the win stands where the players do, if it ever does.
        std::optional<int> point = std::nullopt;
    };

    /// How the win gets on from a point.
    struct Takeoff {
        int player = 0;
        double x = 0;
        /// Until shortly before the next floor.
        std::vector<Hold> flight = {};
    };

    /// Follows the route until it is over, or first touches a floor after `lastTick`.
    Guide(Runner runner, Route route, int lastTick);

    /// For the same level after an edit, whose floors have other numbers.
    void renumberFloors(const TimingModel& edited);

    int ticks() const { return m_points.back().tick; }
    bool isAtEnd(const Runner& runner) const;
    /// Off the guide's floors, the estimate is no less than `leastOffGuide`.
    Estimate estimate(const Runner& runner, double leastOffGuide);
    /// Where a player is at a point.
    QPointF placeAt(int point, int player) const { return m_points[point].stances.at(player).place; }
    std::optional<Takeoff> takeoffAfter(int point) const;

private:
    static constexpr int mostPlayers = 2;

    struct Point {
        int tick = 0;
        quint64 aids = 0;
        std::array<TimingModel::Stance, mostPlayers> stances = {};
    };

    static bool isOnFloorsOf(const Point& point, const Runner& runner);
    /// The last point before the guide takes a goal that the runner lacks.
    int lastPointFor(const Runner& runner);

    Route m_route;
    bool m_endsInWin = false;
    /// For each tick.
    std::vector<Point> m_points;
    /// The point at which a goal is taken, and the goal.
    std::vector<std::pair<int, int>> m_gains;
    /// By Runner::stage().
    std::map<quint64, int> m_lastPoints;
};

} // namespace tilecade::timing
