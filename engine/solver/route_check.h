#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/stop_check.h"

namespace tilecade {

/// The part of a route up to its win, if the ordinary game is won by it.
std::optional<Route> confirmRoute(const ResolvedLevel& level, const Route& route, StopCheck& stop);

} // namespace tilecade
