#include "platformer/platformer_timing.h"

namespace tilecade {

std::unique_ptr<TimingModel> createPlatformerTimingModel(const LevelSchema&)
{
    return {};
}

} // namespace tilecade
