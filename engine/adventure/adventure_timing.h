#pragma once

#include "contract/timing_model.h"

namespace tilecade {

std::unique_ptr<TimingModel> createAdventureTimingModel(const LevelSchema& level);

} // namespace tilecade
