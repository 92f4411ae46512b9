#include "platformer/platformer_analysis.h"

namespace tilecade {

const AnalysisHooks& platformerAnalysis()
{
    static const AnalysisHooks hooks{};
    return hooks;
}

} // namespace tilecade
