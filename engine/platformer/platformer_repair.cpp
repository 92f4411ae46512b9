#include "platformer/platformer_repair.h"

namespace tilecade {

std::unique_ptr<RepairModel> createPlatformerRepairModel(const LevelSchema&)
{
    return {};
}

} // namespace tilecade
