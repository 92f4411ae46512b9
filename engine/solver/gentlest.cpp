#include "solver/gentlest.h"

namespace tilecade {

std::optional<RatedRoute> findGentlest(const ResolvedLevel&, const Route&, const Budget&)
{
    return {};
}

std::optional<RatedRoute> rateRoute(const ResolvedLevel&, const Route&, const Budget&)
{
    return {};
}

std::optional<int> windowAfterEdit(const EditNearMove&, const Budget&)
{
    return {};
}

std::optional<RatedRoute> gentlestAfterEdit(const EditNearMove&, const Budget&)
{
    return {};
}

} // namespace tilecade
