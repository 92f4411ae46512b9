#include "cli/commands.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "contract/shared_options.h"
#include "render/level_picture.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "solver/solver.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonArray>

namespace tilecade {
namespace {

void writeOutput(const QString& path, const QByteArray& bytes)
{
    if (path == u"-")
        printBytes(bytes);
    else if (const Result<> written = writeFile(path, bytes); !written)
        throw CommandError(ExitStatus::Negative, written.error());
}

QJsonObject problemToJson(const Problem& problem)
{
    return {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
            {"message", problem.message},
            {"x", problem.cell ? QJsonValue(problem.cell->x()) : QJsonValue()},
            {"y", problem.cell ? QJsonValue(problem.cell->y()) : QJsonValue()}};
}

QJsonObject solutionToJson(int index, const LevelSchema& level, const Solution& solution)
{
    QJsonArray unknown;
    for (const Symbol symbol : unknownSymbols(level))
        unknown.append(symbolText(symbol));
    QJsonArray unreached;
    for (const QPoint cell : solution.unreached)
        unreached.append(QJsonArray{cell.x(), cell.y()});
    QJsonArray otherInputs;
    for (const InputScript& script : solution.otherRoutes)
        otherInputs.append(script.toString());
    return {{"level", index + 1},
            {"verdict", verdictName(solution.verdict)},
            {"players", fewestPlayers(level)},
            {"inputs", solution.route.toString()},
            {"otherInputs", otherInputs},
            {"ticks", solution.route.ticks()},
            {"unreached", unreached},
            {"reason", solution.reason},
            {"unknownSymbols", unknown}};
}

QString solutionToText(const Solution& solution)
{
    if (solution.verdict == Verdict::Winnable) {
        QStringList routes;
        for (const InputScript& script : solution.scripts())
            routes.append(script.toString());
        const int ticks = solution.route.ticks();
        return (routes.size() > 1 ? Commands::tr("winnable by two players in %n tick(s): %1", nullptr, ticks)
                                  : Commands::tr("winnable in %n tick(s): %1", nullptr, ticks))
            .arg(routes.join(u" / "));
    }
    QString text = verdictName(solution.verdict) + ": " + solution.reason;
    for (const QPoint cell : solution.unreached)
        text += QStringLiteral(" (%1, %2)").arg(cell.x()).arg(cell.y());
    return text;
}

} // namespace

ReadPack Commands::readForWindow(const Invocation& call)
{
    if (call.file() == u"-")
        throw CommandError(ExitStatus::BadInput, tr("the window opens files only, not standard input"));
    return call.readLevels();
}

CommandOutcome Commands::home(const Invocation& call)
{
    if (isReplayFile(call.file())) {
        if (const Result<Replay> replay = readReplayFile(call.file()); !replay)
            throw CommandError(ExitStatus::BadInput, replay.error());
    } else if (!call.file().isEmpty()) {
        readForWindow(call);
    }
    return {.window = WindowRequest{WindowRequest::Screen::Home, call.file()}};
}

CommandOutcome Commands::play(const Invocation& call)
{
    const Pack pack = readForWindow(call).levels;
    const std::optional<int> chosen = call.levelIndex(pack);
    const int first = chosen.value_or(0);
    for (int index = first; index < (chosen ? first + 1 : pack.size()); ++index) {
        const std::optional<Problem> error = firstError(checkLevel(pack[index]));
        if (!error)
            return {.window = WindowRequest{WindowRequest::Screen::Play, call.file(), index}};
        printError(call.aboutLevel(index, describe(*error)));
    }
    return {ExitStatus::Negative};
}

CommandOutcome Commands::edit(const Invocation& call)
{
    if (!call.file().isEmpty())
        readForWindow(call);
    return {.window = WindowRequest{WindowRequest::Screen::Edit, call.file()}};
}

QString Commands::describe(const Problem& problem)
{
    const QString severity = problem.severity == Severity::Error ? tr("error") : tr("warning");
    if (!problem.cell)
        return severity + ": " + problem.message;
    return tr("%1 at %2, %3: %4")
        .arg(severity, QString::number(problem.cell->x()), QString::number(problem.cell->y()),
             problem.message);
}

CommandOutcome Commands::check(const Invocation& call)
{
    const ReadPack pack = call.readLevels();
    QJsonArray levels;
    int errors = 0;
    int warnings = 0;
    for (int index = 0; index < pack.levels.size(); ++index) {
        const LevelSchema& level = pack.levels[index];
        QJsonArray problems;
        for (const Problem& problem : checkLevel(level) + pack.notes[index]) {
            ++(problem.severity == Severity::Error ? errors : warnings);
            problems.append(problemToJson(problem));
            if (!call.has("json"))
                printLine(call.aboutLevel(index, describe(problem)));
        }
        levels.append(QJsonObject{{"level", index + 1},
                                  {"game", level.game()},
                                  {"width", level.rows.width()},
                                  {"height", level.rows.height()},
                                  {"problems", problems}});
    }
    if (call.has("json")) {
        printJson({{"levels", levels}});
    } else {
        printLine(QStringList{tr("%n level(s)", nullptr, static_cast<int>(levels.size())),
                              tr("%n error(s)", nullptr, errors), tr("%n warning(s)", nullptr, warnings)}
                      .join(u", "));
    }
    return {errors > 0 ? ExitStatus::Negative : ExitStatus::Fine};
}

CommandOutcome Commands::convert(const Invocation& call)
{
    const SymbolMap map = call.symbolMap();
    ReadPack pack = call.readLevels();
    pack.levels = SymbolMapping{map, map}.appliedTo(pack.levels);
    const QString output = call.file(1);
    if (pack.form == SourceForm::Foreign && output != u"-" && QFileInfo::exists(output) &&
        QFileInfo(output) == QFileInfo(call.file())) {
        throw CommandError(
            ExitStatus::Negative,
            tr("%1 holds more than a pack of levels and is not overwritten; give another name").arg(output));
    }
    for (int index = 0; index < pack.levels.size(); ++index) {
        for (const Problem& problem : checkLevel(pack.levels[index]) + pack.notes[index])
            printError(call.aboutLevel(index, describe(problem)));
    }
    writeOutput(output, writePack(pack.levels));
    return {};
}

CommandOutcome Commands::simulate(const Invocation& call)
{
    const Pack pack = call.readLevels().levels;
    const int index = call.levelIndex(pack).value_or(0);
    Replay replay{pack[index], call.seed(), {}};
    for (const QString& text : call.required("inputs")) {
        const Result<InputScript> script = InputScript::parse(text);
        if (!script)
            throw CommandError(ExitStatus::BadInput, "--inputs: " + script.error());
        replay.scripts.append(*script);
    }
    if (const std::optional<Problem> error = firstError(checkLevel(replay.level)))
        throw CommandError(ExitStatus::Negative, call.aboutLevel(index, error->message));
    const auto game = replay.start();
    if (!game)
        throw CommandError(ExitStatus::BadInput, tr("too many --inputs: %1").arg(game.error()));

    if (call.has("trace")) {
        runReplay(**game, replay, [](const Game& state) { printJson(state.report()); });
    } else {
        runReplay(**game, replay);
        printJson((*game)->report());
    }
    return {};
}

CommandOutcome Commands::solve(const Invocation& call)
{
    const Pack pack = call.readLevels().levels;
    const std::optional<int> chosen = call.levelIndex(pack);
    SolveOptions options{.timeLimit = call.timeLimit()};
    QJsonArray levels;
    bool allWinnable = true;
    for (int index = chosen.value_or(0); index < (chosen ? *chosen + 1 : pack.size()); ++index) {
        QElapsedTimer sinceReport;
        sinceReport.start();
        options.onProgress = [&](const SolveProgress& progress) {
            if (!sinceReport.hasExpired(1000))
                return;
            sinceReport.restart();
            printError(call.aboutLevel(index, tr("searching: %1 of %2 coins, %3 states tried")
                                                  .arg(progress.goalsReached)
                                                  .arg(progress.goals)
                                                  .arg(progress.statesTried)));
        };
        const Solution solution = solveLevel(pack[index], options);
        allWinnable = allWinnable && solution.verdict == Verdict::Winnable;
        if (call.has("json"))
            levels.append(solutionToJson(index, pack[index], solution));
        else
            printLine(call.aboutLevel(index, solutionToText(solution)));
    }
    if (call.has("json"))
        printJson({{"levels", levels}});
    return {allWinnable ? ExitStatus::Fine : ExitStatus::Negative};
}

CommandOutcome Commands::render(const Invocation& call)
{
    const QString output = call.required("output").last();
    const Pack pack = call.readLevels().levels;
    ThemeLibrary themes;
    themes.setStyle(call.has("classic") ? ArtStyle::Classic : ArtStyle::Illustrated);
    QBuffer png;
    if (!renderLevel(pack[call.levelIndex(pack).value_or(0)], themes).save(&png, "PNG"))
        throw CommandError(ExitStatus::Negative, tr("there is not enough memory for the picture"));
    writeOutput(output, png.data());
    return {};
}

} // namespace tilecade
