#include "bench/bench.h"
#include "contract/registry.h"
#include "document/reshape.h"
#include "schema/pack_writer.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/piece_puzzles.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace tilecade::bench {
namespace {

/// The targets are the platformer's.
void measureLevels(const QString& name, const Pack& levels, bool hasTargets = true)
{
    if (levels.isEmpty())
        return;
    std::vector<double> times;
    int won = 0;
    for (const LevelSchema& level : levels)
        times.push_back(
            millisecondsOf([&] { won += solveLevel(level).verdict == Verdict::Winnable ? 1 : 0; }));
    report("Solver, " + name + ": median", percentile(times, 50), "ms",
           QStringLiteral("%1 of %2 solved").arg(won).arg(levels.size()) + (hasTargets ? "; target 10" : ""));
    report("Solver, " + name + ": slowest", percentile(times, 100), "ms", hasTargets ? "target 1000" : "");
}

Pack levelsIn(const QStringList& paths)
{
    Pack levels;
    for (const QString& path : paths)
        levels += test::packAt(path);
    return levels;
}

void measureOtherGames()
{
    measureLevels("Adventure's worlds", test::adventureLevels(), false);
    Pack puzzles;
    for (const test::PiecePuzzle& puzzle : test::piecePuzzles())
        puzzles.append(puzzle.level);
    measureLevels("levels that need one piece", puzzles, false);
    for (const QString name : {"bomber", "arenas", "snake", "blocks"}) {
        Pack levels = test::builtInPack(name);
        levels.removeIf(isEndless);
        measureLevels(name + " pack", levels, false);
    }
}

/// Full of one symbol, above a floor. The player starts in a corner, and the goal lies in the opposite one.
LevelSchema crowdedLevel(const QString& game, QSize size, Symbol fill, Symbol goal)
{
    LevelSchema level{SymbolGrid(size, fill)};
    level.properties.set("game", game);
    const int floor = size.height() - 1;
    for (int x = 0; x < size.width(); ++x)
        level.rows.set({x, floor}, U'x');
    for (int x = 0; x < 3; ++x) {
        level.rows.set({x, floor - 1}, x == 0 ? U'@' : emptySymbol);
        level.rows.set({x, floor - 2}, emptySymbol);
    }
    level.rows.set({size.width() - 1, 1}, goal);
    return level;
}

/// A tunnel along the floor leads to the goal, so a long route has to be replayed on a heavy level.
LevelSchema withTunnel(LevelSchema level, Symbol goal)
{
    const int floor = level.rows.height() - 1;
    const int end = level.rows.width() - 1;
    for (int x = 0; x <= end; ++x) {
        level.rows.set({x, floor - 3}, U'x');
        level.rows.set({x, floor - 2}, emptySymbol);
        level.rows.set({x, floor - 1}, x == 0 ? U'@' : emptySymbol);
    }
    level.rows.set({end, 1}, emptySymbol);
    level.rows.set({end, floor - 1}, goal);
    return level;
}

LevelSchema withGoal(LevelSchema level)
{
    level.setOption("goal", 100'000);
    return level;
}

LevelSchema fieldOfBots()
{
    LevelSchema level = crowdedLevel("bomber", {99, 99}, emptySymbol, U'D');
    for (int bot = 0; bot < 16; ++bot)
        level.rows.set({6 * bot, 10}, U'b');
    return level;
}

/// The whole command, under the limit on address space that it has to keep.
void measureLimit(const QString& name, const LevelSchema& level)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.json");
    test::putFile(path, writePack({level}));
    QProcess solver;
    const double time = millisecondsOf([&] {
        solver.start("sh", {"-c", R"(ulimit -v 1000000 && exec "$0" solve "$1" --seconds 2 --json)",
                            QCoreApplication::applicationDirPath() + "/tilecade", path});
        solver.waitForFinished(-1);
    });
    const QString verdict =
        QJsonDocument::fromJson(solver.readAllStandardOutput())["levels"][0]["verdict"].toString();
    report("solve --seconds 2, " + name, time, "ms",
           verdict + (verdict.isEmpty() || time > 3000 ? "; target 3000: MISSED" : "; target 3000"));
}

void measureLimits()
{
    constexpr QSize largest(1990, 1990);
    for (const auto& [game, goal] : {std::pair("platformer", U'o'), {"adventure", U'E'}}) {
        const QString name = game;
        measureLimit(name + ", all fireballs", crowdedLevel(game, largest, U'|', goal));
        measureLimit(name + ", all coins", crowdedLevel(game, largest, U'o', goal));
        measureLimit(name + ", 4096 x 6", crowdedLevel(game, {4096, 6}, emptySymbol, goal));
        measureLimit(name + ", long replay", withTunnel(crowdedLevel(game, largest, U'=', goal), goal));
    }
    measureLimit("adventure, all monsters", crowdedLevel("adventure", largest, U'M', U'E'));
    for (const Symbol piece : std::u32string_view(U"~ISNF%")) {
        LevelSchema level = crowdedLevel("adventure", largest, piece, U'E');
        level.properties.set("format", 2);
        measureLimit("adventure, all " + symbolText(piece), level);
    }
    measureLimit("bomber, 99 x 99 with 16 bots", fieldOfBots());
    measureLimit("snake, all apples", withGoal(crowdedLevel("snake", largest, U'o', U'o')));
    LevelSchema plain = withGoal(crowdedLevel("snake", largest, emptySymbol, U'o'));
    plain.setOption("speed", 10);
    measureLimit("snake, one far apple", plain);
    LevelSchema well{SymbolGrid(QSize(100, 100))};
    well.properties.set("game", "blocks");
    measureLimit("blocks, 100 x 100", withGoal(well));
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
    measureOtherGames();
    measureLimits();
}

} // namespace tilecade::bench
