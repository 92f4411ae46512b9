#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

/// For a level that has been won. The game's bound proves that there is no way on from a trap, and a run
/// shows the way into it. Nothing if the budget runs out first.
std::optional<Traps> findTraps(const ResolvedLevel& level, const Route& win, const Budget& budget);

} // namespace tilecade
