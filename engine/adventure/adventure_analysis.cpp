#include "adventure/adventure_analysis.h"

namespace tilecade {

const AnalysisHooks& adventureAnalysis()
{
    static const AnalysisHooks hooks{};
    return hooks;
}

} // namespace tilecade
