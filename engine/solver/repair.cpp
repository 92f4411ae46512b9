#include "solver/repair.h"

namespace tilecade {

std::optional<Blockers> findBlockers(const ResolvedLevel&, const Solution&, const Budget&)
{
    return {};
}
QList<Repair> findRepairs(const ResolvedLevel&, const Solution&, const Budget&,
                          const std::function<void(const QList<Repair>&)>&)
{
    return {};
}
QList<Repair> makeEasier(const ResolvedLevel&, const RatedRoute&, int, const Budget&)
{
    return {};
}
} // namespace tilecade
