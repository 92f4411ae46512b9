#include "bench/bench.h"
#include "document/reshape.h"
#include "solver/solver.h"
#include "support/levels.h"

namespace tilecade::bench {
namespace {

void measureLevels(const QString& name, const Pack& levels)
{
    if (levels.isEmpty())
        return;
    std::vector<double> times;
    int won = 0;
    for (const LevelSchema& level : levels)
        times.push_back(
            millisecondsOf([&] { won += solveLevel(level).verdict == Verdict::Winnable ? 1 : 0; }));
    report("Solver, " + name + ": median", percentile(times, 50), "ms",
           QStringLiteral("%1 of %2 solved; target 10").arg(won).arg(levels.size()));
    report("Solver, " + name + ": slowest", percentile(times, 100), "ms", "target 1000");
}

Pack levelsIn(const QStringList& paths)
{
    Pack levels;
    for (const QString& path : paths)
        levels += test::packAt(path);
    return levels;
}

} // namespace

void measureSolver()
{
    const Pack campaign = levelsIn(test::campaignFiles());
    const Pack others = levelsIn(test::publicPackFiles());
    measureLevels("public levels", others);
    measureLevels("campaign", campaign);
    // A mirror changes the timing of every horizontal fireball, and every choice that the search makes.
    Pack mirrored = others + campaign;
    for (LevelSchema& level : mirrored)
        level.rows = flipped(level.rows, Qt::Horizontal);
    measureLevels("all of them mirrored", mirrored);
}

} // namespace tilecade::bench
