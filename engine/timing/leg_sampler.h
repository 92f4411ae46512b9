#pragma once

#include "timing/guide.h"

namespace tilecade::timing {

/// Gets a leg and where it leads. False ends the sampling.
using LegVisitor = std::function<bool(const Leg&, const Runner&)>;

struct Sampling {
    /// From 0. With more, the flights are more and get wilder.
    int effort = 0;
    /// For each player, a column that is worth walking to.
    std::array<std::optional<double>, maxPlayers> stops = {};
    /// A flight to copy.
    std::optional<Guide::Takeoff> takeoff = std::nullopt;
};

/// Plays walks, plain jumps from every part of the floor, and random flights, and visits those that end in a
/// foothold or a win.
void sampleLegs(const Runner& start, const Sampling& sampling, Random& random, const LegVisitor& visit);

} // namespace tilecade::timing
