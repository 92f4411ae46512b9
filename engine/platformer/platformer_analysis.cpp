#include "platformer/platformer_analysis.h"

#include "platformer/platformer_proofs.h"
#include "platformer/platformer_repair.h"
#include "platformer/platformer_timing.h"

namespace tilecade {

const AnalysisHooks& platformerAnalysis()
{
    static const AnalysisHooks hooks{.refute = refutePlatformer,
                                     .bound = boundPlatformer,
                                     .suspectTraps = suspectPlatformerTraps,
                                     .timingModel = createPlatformerTimingModel,
                                     .repairModel = createPlatformerRepairModel};
    return hooks;
}

} // namespace tilecade
