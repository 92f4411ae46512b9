#pragma once

#include "contract/findings.h"
#include "contract/game.h"
#include "contract/solution.h"
#include "core/budget.h"

namespace tilecade {

/// Plays a win from the game's first tick, and gathers the marks that `marksOfTick` finds after each one.
/// Empty if the budget runs out.
QList<RouteMark> gatherRouteMarks(Game& game, const Solution& win, const Budget& budget,
                                  const std::function<QList<RouteMark>()>& marksOfTick);

} // namespace tilecade
