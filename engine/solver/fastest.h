#pragma once

#include "contract/findings.h"
#include "contract/race_model.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

/// The fastest route that was found, which is never slower than `win`. It has been replayed through the
/// ordinary game. Nothing for a game without a timing model.
std::optional<Route> findFastest(const ResolvedLevel& level, const Route& win, const Budget& budget);

/// The first and cheapest part of findFastest(), which mostly finds a good order for the goals.
Route withoutDetours(const ResolvedLevel& level, RaceModel& model, const Route& win, const Budget& budget);

} // namespace tilecade
