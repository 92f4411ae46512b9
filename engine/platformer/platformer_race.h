#pragma once

#include "contract/race_model.h"

namespace tilecade {

std::unique_ptr<RaceModel> createPlatformerRaceModel(const LevelSchema& level);

} // namespace tilecade
