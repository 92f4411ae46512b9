#include "adventure/adventure_timing.h"

namespace tilecade {

std::unique_ptr<TimingModel> createAdventureTimingModel(const LevelSchema&)
{
    return {};
}

} // namespace tilecade
