#pragma once

namespace tilecade {

/// A sine that gives the same bits on every machine, which std::sin() does not. Up to an angle of six million
/// it is nearly always the double nearest to the true value, and otherwise the next one.
double portableSine(double angle);

} // namespace tilecade
