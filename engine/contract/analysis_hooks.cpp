#include "contract/analysis_hooks.h"

#include "contract/game_kind.h"

namespace tilecade {

const AnalysisHooks& analysisHooksOf(const GameKind& kind)
{
    static const AnalysisHooks none;
    return kind.analysis ? *kind.analysis : none;
}

} // namespace tilecade
