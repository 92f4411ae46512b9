#include "adventure/adventure_proofs.h"

namespace tilecade {

std::optional<Solution> refuteAdventure(const LevelSchema&, const Budget&)
{
    return {};
}
std::optional<ReachBound> boundAdventure(const LevelSchema&, const Budget&)
{
    return {};
}
std::optional<Traps> findAdventureTraps(const LevelSchema&, const Budget&)
{
    return {};
}

} // namespace tilecade
