#pragma once

#include "repair/level_under_repair.h"

namespace tilecade::repairs {

/// The states that a search is first given. A count, so that a slow machine comes to the same answer.
constexpr qint64 usualEffort = 20'000;

/// Edits that have been replayed to a win.
struct VerifiedPlan {
    Plan plan;
    Route route;
    /// The states that the search tried to find the route.
    qint64 effort = 0;
};

/// Searches the edited level for a win, and gives up after trying so many states.
std::optional<VerifiedPlan> verify(const LevelUnderRepair& level, const Plan& plan, qint64 mostEffort,
                                   const Budget& budget);

/// Drops each edit that a win turns out not to need, the last first. One always stays.
VerifiedPlan minimised(const LevelUnderRepair& level, VerifiedPlan verified, const Budget& budget);

} // namespace tilecade::repairs
