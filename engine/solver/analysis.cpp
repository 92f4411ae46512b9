#include "solver/analysis.h"

#include "contract/analysis_hooks.h"
#include "contract/shared_options.h"
#include "solver/fastest.h"
#include "solver/gentlest.h"
#include "solver/repair.h"
#include "solver/solver.h"

#include <future>
#include <mutex>

namespace tilecade {

Analysis analyzeLevel(const LevelSchema& level, const AnalysisOptions& options)
{
    Analysis analysis{solveLevel(level, {.timeLimit = options.budget.share(0.6).timeLeft(),
                                         .knownRoute = options.earlier.solution.route,
                                         .isCancelled = options.budget.isCancelled,
                                         .otherKnownRoutes = options.earlier.solution.otherRoutes,
                                         .knownSeed = options.earlier.solution.seed})};
    if (options.onAnswer)
        options.onAnswer(analysis);
    return analysis;
}

} // namespace tilecade
