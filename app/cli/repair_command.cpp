#include "cli/commands.h"

#include "cli/level_report.h"
#include "schema/pack_writer.h"
#include "solver/analysis.h"

namespace tilecade {
namespace {

QJsonObject repairsAsJson(const Analysis& analysis)
{
    if (!analysis.repairs && analysis.solution.verdict != Verdict::Winnable)
        return {};
    QJsonArray repairs;
    for (const Repair& repair : analysis.repairs.value_or(QList<Repair>())) {
        QJsonArray edits;
        for (const CellEdit& edit : repair.edits)
            edits.append(
                QJsonObject{{"x", edit.cell.x()}, {"y", edit.cell.y()}, {"symbol", symbolText(edit.symbol)}});
        repairs.append(QJsonObject{{"title", repair.title},
                                   {"edits", edits},
                                   {"inputs", repair.route.scripts.first().toString()},
                                   {"otherInputs", otherInputsAsJson(repair.route.scripts)}});
    }
    return {{"repairs", repairs}};
}

void printRepairs(const QList<Repair>& repairs)
{
    if (repairs.isEmpty())
        LevelReport::printDetail(Commands::tr("no repair was found"));
    for (const Repair& repair : repairs) {
        QStringList edits;
        for (const CellEdit& edit : repair.edits)
            edits.append(QStringLiteral("(%1, %2) \"%3\"")
                             .arg(edit.cell.x())
                             .arg(edit.cell.y())
                             .arg(symbolText(edit.symbol)));
        LevelReport::printDetail(repair.title + ": " + edits.join(u", "));
    }
}

} // namespace

CommandOutcome Commands::repair(const Invocation& call)
{
    const std::optional<QString> output =
        call.has("output") ? std::optional(call.required("output").last()) : std::nullopt;
    const bool printsReport = output != "-";
    if (!printsReport && call.has("json"))
        throw CommandError(ExitStatus::BadInput, tr("--json and -o - cannot share standard output"));
    ReadPack pack = call.readLevels();
    if (output)
        call.refuseToOverwriteForeign(pack, *output);

    LevelReport report(call);
    bool allRepaired = true;
    for (const int index : call.levelIndices(pack.levels)) {
        LevelSchema& level = pack.levels[index];
        const Analysis analysis = analyzeLevel(
            level, {.budget = {QDeadlineTimer(call.timeLimit())}, .questions = Question::Repairs});
        const bool isBroken = analysis.solution.verdict != Verdict::Winnable;
        const QList<Repair> repairs = analysis.repairs.value_or(QList<Repair>());
        if (call.has("json")) {
            report.printJson(index, level, analysis.solution, repairsAsJson(analysis));
        } else if (printsReport) {
            report.printVerdict(index, analysis.solution);
            if (isBroken)
                printRepairs(repairs);
        }
        if (!repairs.isEmpty())
            level.rows = repairs.first().appliedTo(level.rows);
        else if (isBroken)
            allRepaired = false;
    }
    report.finish();
    if (output)
        writeOutput(*output, writePack(pack.levels, pack.header));
    return {allRepaired ? ExitStatus::Fine : ExitStatus::Negative};
}

} // namespace tilecade
