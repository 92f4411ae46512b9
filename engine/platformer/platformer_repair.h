#pragma once

#include "contract/repair_model.h"

namespace tilecade {

std::unique_ptr<RepairModel> createPlatformerRepairModel(const LevelSchema&);

} // namespace tilecade
