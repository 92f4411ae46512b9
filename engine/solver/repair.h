#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

/// `failure` is the level's verdict, which is not `Winnable`.
std::optional<Blockers> findBlockers(const ResolvedLevel& level, const Solution& failure,
                                     const Budget& budget);

/// Up to three different ways to make the level winnable, the best first. `onFound` may be empty; it gets
/// those known so far.
QList<Repair> findRepairs(const ResolvedLevel& level, const Solution& failure, const Budget& budget,
                          const std::function<void(const QList<Repair>&)>& onFound = {});

/// Up to three different ways to widen the window of the move with this index, the best first.
QList<Repair> makeEasier(const ResolvedLevel& level, const RatedRoute& gentlest, int move,
                         const Budget& budget);

} // namespace tilecade
