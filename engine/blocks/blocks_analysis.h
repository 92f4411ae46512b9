#pragma once

#include "contract/analysis_hooks.h"

namespace tilecade {

const AnalysisHooks& blocksAnalysis();

} // namespace tilecade
