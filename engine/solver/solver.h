#pragma once

#include "contract/resolved_level.h"
#include "core/budget.h"
#include "replay/replay.h"

namespace tilecade {

/// "winnable", "unwinnable" or "unknown".
QString verdictName(Verdict verdict);

/// Decides whether a level of any game can be won. A `Winnable` route has been replayed to its win.
Solution solveLevel(const LevelSchema& level, const SolveOptions& options = {});
/// The same for a level that has been resolved already.
Solution solveResolvedLevel(const ResolvedLevel& level, const SolveOptions& options = {});
/// Its time, memory and cancelling.
SolveOptions solveOptionsWithin(const Budget& budget);

/// The part of a route up to its win, if the ordinary game is won by it.
std::optional<InputScript> winningPart(const LevelSchema& level, const InputScript& route,
                                       const std::function<bool()>& isCancelled = {});

} // namespace tilecade
