#pragma once

#include "timing/guide.h"
#include "timing/leg_windows.h"

namespace tilecade::timing {

struct PlanOptions {
    size_t mostBytes = 0;
    /// Of Track::work. Near it, and near the deadline, the search takes what it has sooner.
    qint64 mostWork = 0;
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    /// From how many footholds it looks for a way round one tight leg.
    int patience = 10;
    /// The guide is an earlier plan, so its flights are worth copying.
    bool copiesGuide = false;
    quint64 seed = 0;
};

/// What the narrow windows of a leg cost, in ticks.
double riskOf(const TimedLeg& leg);
/// The risks, the changes of button and the time together.
double costOf(const Foothold& start, std::span<const TimedLeg> legs);

struct Plan {
    Legs legs;
    /// Otherwise the legs lead as far as the search got.
    bool isComplete = false;
};

/// The cheapest legs that were found from a foothold to the guide's end.
Plan planLegs(const Foothold& start, Guide& guide, const PlanOptions& options);

} // namespace tilecade::timing
