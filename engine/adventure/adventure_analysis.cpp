#include "adventure/adventure_analysis.h"

#include "adventure/adventure_proofs.h"
#include "adventure/adventure_repair.h"
#include "adventure/adventure_timing.h"

namespace tilecade {

const AnalysisHooks& adventureAnalysis()
{
    static const AnalysisHooks hooks{.refute = refuteAdventure,
                                     .bound = boundAdventure,
                                     .suspectTraps = suspectAdventureTraps,
                                     .timingModel = createAdventureTimingModel,
                                     .repairModel = createAdventureRepairModel};
    return hooks;
}

} // namespace tilecade
