#include "solver/route_check.h"

#include "search/search.h"

namespace tilecade {

std::optional<Route> confirmRoute(const ResolvedLevel& level, const Route& route, StopCheck& stop)
{
    if (route.scripts.isEmpty())
        return std::nullopt;
    const Result<std::unique_ptr<Game>> game = level.start(0, static_cast<int>(route.scripts.size()));
    const std::optional<Solution> win = game ? confirmWin(**game, route.scripts, stop) : std::nullopt;
    return win ? std::optional(Route{win->scripts()}) : std::nullopt;
}

} // namespace tilecade
