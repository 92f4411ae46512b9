#include "play/route_finder.h"

#include "solver/solver.h"

namespace tilecade {

RouteFinder::~RouteFinder()
{
    cancel();
    m_worker.waitForDone();
}

void RouteFinder::find(const LevelSchema& level)
{
    cancel();
    m_cancelled = std::make_shared<std::atomic_bool>(false);
    m_worker.start([this, level, cancelled = m_cancelled] {
        using namespace std::chrono_literals;
        const auto isCancelled = [cancelled] { return cancelled->load(); };
        // A route that hands can follow is the better lesson, if there is one.
        Solution solution = solveLevel(
            level, {.timeLimit = 1s, .shortestHold = SolveOptions::humanHold, .isCancelled = isCancelled});
        if (solution.verdict == Verdict::Unknown)
            solution = solveLevel(level, {.isCancelled = isCancelled});
        QMetaObject::invokeMethod(this, [=, this] {
            if (*cancelled)
                return;
            if (solution.verdict == Verdict::Winnable)
                emit found({level, 0, {solution.route}});
            else
                emit failed(solution.reason);
        });
    });
}

} // namespace tilecade
