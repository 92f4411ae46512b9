#include "solver/fastest.h"

namespace tilecade {

std::optional<Route> findFastest(const ResolvedLevel&, const Route&, const Budget&)
{
    return {};
}
} // namespace tilecade
