#include "adventure/adventure_repair.h"

namespace tilecade {

std::unique_ptr<RepairModel> createAdventureRepairModel(const LevelSchema&)
{
    return {};
}

} // namespace tilecade
