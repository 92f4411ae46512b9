#include "cli/commands.h"

#include "contract/shared_options.h"
#include "solver/solver.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

#include <array>
#include <charconv>

namespace tilecade {
namespace {

/// How a list of cells is written.
struct CellFormat {
    QByteArrayView opening;
    QByteArrayView comma;
    QByteArrayView closing;
    QByteArrayView separator;
};

void appendCoordinate(QByteArray& text, int number)
{
    std::array<char, 12> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    text.append(digits.data(), end - digits.data());
}

/// A verdict may list millions, for which a QJsonArray or QString::arg() would take seconds.
void printCells(const QList<QPoint>& cells, const CellFormat& format)
{
    constexpr qsizetype chunkSize = 65'536;
    QByteArray chunk;
    QByteArrayView separator;
    for (const QPoint cell : cells) {
        chunk.append(std::exchange(separator, format.separator)).append(format.opening);
        appendCoordinate(chunk, cell.x());
        chunk.append(format.comma);
        appendCoordinate(chunk, cell.y());
        chunk.append(format.closing);
        if (chunk.size() >= chunkSize)
            printBytes(std::exchange(chunk, {}));
    }
    printBytes(chunk);
}

void printSolutionAsJson(int index, const LevelSchema& level, const Solution& solution)
{
    QJsonArray unknown;
    for (const Symbol symbol : unknownSymbols(level))
        unknown.append(symbolText(symbol));
    QJsonArray otherInputs;
    for (const InputScript& script : solution.otherRoutes)
        otherInputs.append(script.toString());
    const QJsonObject first{{"level", index + 1},
                            {"players", fewestPlayers(level)},
                            {"inputs", solution.route.toString()},
                            {"otherInputs", otherInputs},
                            {"ticks", solution.route.ticks()},
                            {"reason", solution.reason},
                            {"unknownSymbols", unknown}};
    // The object is left open for the two keys that sort last.
    printBytes(QJsonDocument(first).toJson(QJsonDocument::Compact).chopped(1) + R"(,"unreached":[)");
    printCells(solution.unreached, {.opening = "[", .comma = ",", .closing = "]", .separator = ","});
    printBytes(R"(],"verdict":")" + verdictName(solution.verdict).toUtf8() + R"("})");
}

void printSolutionAsText(const Invocation& call, int index, const Solution& solution)
{
    if (solution.verdict != Verdict::Winnable) {
        printBytes(call.aboutLevel(index, verdictName(solution.verdict) + ": " + solution.reason).toUtf8());
        printCells(solution.unreached, {.opening = " (", .comma = ", ", .closing = ")", .separator = ""});
        printLine({});
        return;
    }
    QStringList routes;
    for (const InputScript& script : solution.scripts())
        routes.append(script.toString());
    const int ticks = solution.route.ticks();
    const QString text = routes.size() > 1
                             ? Commands::tr("winnable by two players in %n tick(s): %1", nullptr, ticks)
                             : Commands::tr("winnable in %n tick(s): %1", nullptr, ticks);
    printLine(call.aboutLevel(index, text.arg(routes.join(u" / "))));
}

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

// Each verdict is printed when it is known, so that memory does not grow with the pack.
CommandOutcome Commands::solve(const Invocation& call)
{
    const Pack pack = call.readLevels().levels;
    const std::optional<int> chosen = call.levelIndex(pack);
    const int first = chosen.value_or(0);
    bool allWinnable = true;
    for (int index = first; index < (chosen ? first + 1 : pack.size()); ++index) {
        const Solution solution = solveWithReports(call, index, pack[index]);
        allWinnable = allWinnable && solution.verdict == Verdict::Winnable;
        if (call.has("json")) {
            printBytes(index == first ? R"({"levels":[)" : ",");
            printSolutionAsJson(index, pack[index], solution);
        } else {
            printSolutionAsText(call, index, solution);
        }
    }
    if (call.has("json"))
        printLine("]}");
    return {allWinnable ? ExitStatus::Fine : ExitStatus::Negative};
}

} // namespace tilecade
