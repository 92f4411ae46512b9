#pragma once

#include "adventure/body.h"

namespace tilecade::adventure {

/// What a conveyor or a moving floor does to a player in one tick, unless a wall is in the way.
struct Drift {
    Symbol carrier = emptySymbol;
    QPoint by;
};

/// The body is where the last tick left it, and `around` is of this one.
Drift driftOf(const Body& body, const Surroundings& around);

/// The drift of the upper of two players, given each one's own. It goes along if it stands on the lower one,
/// and is pushed up if it is in the way.
QPoint driftAbove(const Box& lower, QPoint lowerDrift, const Box& upper, QPoint upperDrift);

} // namespace tilecade::adventure
