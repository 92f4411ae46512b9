#include "cli/commands.h"

#include "cli/level_report.h"
#include "solver/solver.h"

#include <QElapsedTimer>

namespace tilecade {
namespace {

/// Reports once a second.
Solution solveWithReports(const Invocation& call, int index, const LevelSchema& level)
{
    QElapsedTimer sinceReport;
    sinceReport.start();
    SolveOptions options{.timeLimit = call.timeLimit()};
    options.onProgress = [&](const SolveProgress& progress) {
        if (!sinceReport.hasExpired(1000))
            return;
        sinceReport.restart();
        printError(call.aboutLevel(index, Commands::tr("searching: %1 of %2 goals, %3 states tried")
                                              .arg(progress.goalsReached)
                                              .arg(progress.goals)
                                              .arg(progress.statesTried)));
    };
    return solveLevel(level, options);
}

} // namespace

CommandOutcome Commands::solve(const Invocation& call)
{
    const Pack pack = call.readLevels().levels;
    LevelReport report(call);
    bool allWinnable = true;
    for (const int index : call.levelIndices(pack)) {
        const Solution solution = solveWithReports(call, index, pack[index]);
        allWinnable = allWinnable && solution.verdict == Verdict::Winnable;
        if (call.has("json"))
            report.printJson(index, pack[index], solution);
        else
            report.printVerdict(index, solution);
    }
    report.finish();
    return {allWinnable ? ExitStatus::Fine : ExitStatus::Negative};
}

} // namespace tilecade
