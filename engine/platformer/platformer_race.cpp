#include "platformer/platformer_race.h"

namespace tilecade {

std::unique_ptr<RaceModel> createPlatformerRaceModel(const LevelSchema&)
{
    return {};
}

} // namespace tilecade
