#pragma once

#include "solver/analysis.h"

namespace tilecade {

/// A verdict for one player with each of their choices. `known` is the level's own. Empty for a game that
/// gives its players no choice.
QList<SoloVerdict> findSoloVerdicts(const ResolvedLevel& level, const Solution& known, const Budget& budget);

} // namespace tilecade
