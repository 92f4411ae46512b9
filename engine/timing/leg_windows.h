#pragma once

#include "timing/runner.h"

namespace tilecade::timing {

/// How much sooner or later a change of buttons may come.
struct Window {
    int ticks = TimedMove::widestWindow;
    /// A miss on either side only leaves the player where the leg began.
    bool isHarmless = false;
};

/// A state from which a leg begins.
struct Foothold {
    Runner runner;
    /// For how many ticks it would already have done as well, if that is less than the floor behind it
    /// allows.
    std::optional<int> ticksSinceGain = std::nullopt;
};

struct TimedLeg {
    Leg leg;
    /// For each hold, of the change that begins it.
    std::vector<Window> windows;
    Foothold end;
};

using Legs = std::vector<TimedLeg>;

/// Moves each change of a leg away from the ends of its window. The windows are estimates, good enough to
/// compare legs. None if the leg ends in no foothold.
std::optional<TimedLeg> centreLeg(const Foothold& start, Leg leg);

/// Makes the windows exact, by trying every tick. False if the track's time runs out.
bool measureLegs(const Foothold& start, Legs& legs);

/// The legs must begin at tick 0.
Route routeOf(const Legs& legs, int players);

} // namespace tilecade::timing
