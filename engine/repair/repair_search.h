#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

constexpr int mostRepairs = 3;

/// Up to three different ways to make the level winnable, the best first. `onFound` may be empty; it gets
/// those known so far.
QList<Repair> findRepairs(const ResolvedLevel& level, const Solution& failure, const Budget& budget,
                          const std::function<void(const QList<Repair>&)>& onFound = {});

} // namespace tilecade
