#pragma once

#include "repair/blockers.h"
#include "repair/repair_search.h"

namespace tilecade {

/// Up to three different ways to widen the window of the move with this index, the best first.
QList<Repair> makeEasier(const ResolvedLevel& level, const RatedRoute& gentlest, int move,
                         const Budget& budget);

} // namespace tilecade
