#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

/// The most forgiving route that was found, given any that wins. It has been replayed through the ordinary
/// game. Unless the budget cuts it short, a level and a win always give the same one. Nothing for a game
/// without a timing model.
std::optional<RatedRoute> findGentlest(const ResolvedLevel& level, const Route& win, const Budget& budget);

} // namespace tilecade
