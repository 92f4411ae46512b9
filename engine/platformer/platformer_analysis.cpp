#include "platformer/platformer_analysis.h"

#include "platformer/platformer_proofs.h"
#include "platformer/platformer_race.h"
#include "platformer/platformer_repair.h"
#include "platformer/platformer_timing.h"

namespace tilecade {

const AnalysisHooks& platformerAnalysis()
{
    static const AnalysisHooks hooks{.refute = refutePlatformer,
                                     .bound = boundPlatformer,
                                     .traps = findPlatformerTraps,
                                     .timingModel = createPlatformerTimingModel,
                                     .raceModel = createPlatformerRaceModel,
                                     .repairModel = createPlatformerRepairModel};
    return hooks;
}

} // namespace tilecade
