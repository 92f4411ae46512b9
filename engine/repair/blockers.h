#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

/// `failure` is the level's verdict, which is not `Winnable`.
std::optional<Blockers> findBlockers(const ResolvedLevel& level, const Solution& failure,
                                     const Budget& budget);

} // namespace tilecade
