#include "platformer/platformer_proofs.h"

namespace tilecade {

std::optional<Solution> refutePlatformer(const LevelSchema&, const Budget&)
{
    return {};
}
std::optional<ReachBound> boundPlatformer(const LevelSchema&, const Budget&)
{
    return {};
}
std::optional<Traps> findPlatformerTraps(const LevelSchema&, const Budget&)
{
    return {};
}

} // namespace tilecade
