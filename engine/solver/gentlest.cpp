#include "solver/gentlest.h"

namespace tilecade {

std::optional<RatedRoute> findGentlest(const ResolvedLevel&, const Route&, const Budget&)
{
    return {};
}
} // namespace tilecade
