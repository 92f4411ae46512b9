#pragma once

#include "solver/time_estimate.h"

namespace tilecade {

struct BeamPlan {
    int players = 1;
    /// How many states are kept at each step.
    int width = 0;
    /// For how long a step holds its buttons.
    int ticksPerStep = 3;
    /// It looks only for a route that is shorter.
    int ticksToBeat = 0;
};

/// Plays all states of the beam on together, so the first to win is the fastest. The route is the model's,
/// and not yet confirmed.
std::optional<Route> searchBeam(RaceModel& model, TimeEstimate& estimate, const BeamPlan& plan,
                                const Budget& budget);

} // namespace tilecade
