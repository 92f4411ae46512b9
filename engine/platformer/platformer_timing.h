#pragma once

#include "contract/timing_model.h"

namespace tilecade {

std::unique_ptr<TimingModel> createPlatformerTimingModel(const LevelSchema& level);

} // namespace tilecade
