#include "cli/commands.h"

#include "contract/level_check.h"
#include "sharing/maker_runs.h"

#include <QJsonArray>

namespace tilecade {
namespace {

QJsonObject problemToJson(const Problem& problem)
{
    return {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
            {"message", problem.message},
            {"x", problem.cell ? QJsonValue(problem.cell->x()) : QJsonValue()},
            {"y", problem.cell ? QJsonValue(problem.cell->y()) : QJsonValue()}};
}

} // namespace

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
    const OpenedPack pack = call.readLevels();
    QJsonArray levels;
    int errors = 0;
    int warnings = 0;
    for (int index = 0; index < pack.levels.size(); ++index) {
        const LevelSchema& level = pack.levels[index];
        QJsonArray problems;
        for (const Problem& problem : checkLevel(level) + pack.notes[index]) {
            if (problem.severity == Severity::Error)
                ++errors;
            else
                ++warnings;
            problems.append(problemToJson(problem));
            if (!call.has("json"))
                printLine(call.aboutLevel(index, describe(problem)));
        }
        QJsonObject entry{{"level", index + 1},
                          {"game", level.game()},
                          {"width", level.rows.width()},
                          {"height", level.rows.height()},
                          {"problems", problems}};
        if (pack.runs.contains(index)) {
            entry["makerTicks"] = pack.runs[index].ticks();
            if (!call.has("json"))
                printLine(call.aboutLevel(index, describeMakerRun(pack.runs[index])));
        }
        levels.append(entry);
    }
    if (call.has("json")) {
        QJsonObject report{{"levels", levels}};
        for (const char* key : {"title", "author"})
            report.insert(key, pack.header.keys.value(QString(key))); // An undefined value inserts nothing.
        printJson(report);
    } else {
        printLine(QStringList{tr("%n level(s)", nullptr, static_cast<int>(levels.size())),
                              tr("%n error(s)", nullptr, errors), tr("%n warning(s)", nullptr, warnings)}
                      .join(u", "));
    }
    return {errors > 0 ? ExitStatus::Negative : ExitStatus::Fine};
}

} // namespace tilecade
