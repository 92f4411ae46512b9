#include "adventure/adventure_race.h"

namespace tilecade {

std::unique_ptr<RaceModel> createAdventureRaceModel(const LevelSchema&)
{
    return {};
}

} // namespace tilecade
