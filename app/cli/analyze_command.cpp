#include "cli/commands.h"

#include "cli/level_report.h"
#include "solver/analysis.h"
#include "solver/solver.h"

namespace tilecade {
namespace {

QJsonArray cellsAsJson(const QList<QPoint>& cells)
{
    QJsonArray array;
    for (const QPoint cell : cells)
        array.append(QJsonArray{cell.x(), cell.y()});
    return array;
}

QJsonObject routeAsJson(const Route& route)
{
    return {{"inputs", route.scripts.first().toString()},
            {"otherInputs", otherInputsAsJson(route.scripts)},
            {"ticks", route.ticks()}};
}

QPoint cellOfMove(const TimedMove& move)
{
    return {static_cast<int>(move.at.x()), static_cast<int>(move.at.y())};
}

bool provesNoTraps(const Traps& traps)
{
    return traps.isComplete && traps.cells.isEmpty() && traps.pointsOfNoReturn.isEmpty();
}

void addRatingKeys(QJsonObject& keys, const RatedRoute& gentlest)
{
    QJsonArray tightMoves;
    for (const TimedMove& move : gentlest.moves) {
        if (move.isTight())
            tightMoves.append(QJsonObject{{"player", move.player + 1},
                                          {"tick", move.tick},
                                          {"x", cellOfMove(move).x()},
                                          {"y", cellOfMove(move).y()},
                                          {"window", move.window}});
    }
    keys["gentlest"] = routeAsJson(gentlest.route);
    keys["window"] = gentlest.window();
    keys["difficulty"] = difficultyName(gentlest.difficulty);
    keys["successRate"] = gentlest.successRate;
    keys["tightMoves"] = tightMoves;
}

void addTrapKeys(QJsonObject& keys, const Traps& traps)
{
    if (!traps.cells.isEmpty() || provesNoTraps(traps))
        keys["traps"] = cellsAsJson(traps.cells);
    QJsonArray points;
    for (const Traps::PointOfNoReturn& point : traps.pointsOfNoReturn)
        points.append(QJsonObject{{"cells", cellsAsJson(point.cells)},
                                  {"leftBehind", cellsAsJson(point.goalsLeftBehind)}});
    if (!points.isEmpty())
        keys["pointsOfNoReturn"] = points;
}

QJsonObject analysisAsJson(const Analysis& analysis)
{
    QJsonObject keys;
    if (analysis.blockers) {
        keys["blockers"] = cellsAsJson(analysis.blockers->cells);
        keys["cause"] = analysis.blockers->sentence;
    }
    if (analysis.gentlest)
        addRatingKeys(keys, *analysis.gentlest);
    if (analysis.fastest)
        keys["fastest"] = routeAsJson(*analysis.fastest);
    if (analysis.par)
        keys["par"] = *analysis.par;
    if (analysis.traps)
        addTrapKeys(keys, *analysis.traps);
    QJsonObject alone;
    for (const SoloVerdict& solo : analysis.solo)
        alone[solo.choice] = verdictName(solo.verdict);
    if (!alone.isEmpty())
        keys["alone"] = alone;
    return keys;
}

class AnalysisText {
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)

public:
    static QStringList linesOf(const Analysis& analysis)
    {
        QStringList lines;
        if (analysis.blockers)
            lines.append(analysis.blockers->sentence + u' ' + listOf(analysis.blockers->cells));
        if (analysis.gentlest)
            lines += linesOf(*analysis.gentlest);
        if (const std::optional<Route>& route = analysis.fastest)
            lines.append(
                tr("fastest, %n tick(s): %1", nullptr, route->ticks()).arg(scriptsAsText(route->scripts)));
        if (analysis.par)
            lines.append(tr("par: %1 s").arg(*analysis.par));
        if (analysis.traps)
            lines += linesOf(*analysis.traps);
        for (const SoloVerdict& solo : analysis.solo)
            lines.append(tr("alone as %1: %2").arg(solo.name.text(), verdictName(solo.verdict)));
        return lines;
    }

private:
    static QString listOf(const QList<QPoint>& cells)
    {
        QStringList texts;
        for (const QPoint cell : cells.mid(0, Blockers::mostCells))
            texts.append(QStringLiteral("(%1, %2)").arg(cell.x()).arg(cell.y()));
        if (cells.size() > texts.size())
            texts.append(QStringLiteral("…"));
        return texts.join(u' ');
    }

    static QStringList linesOf(const RatedRoute& gentlest)
    {
        QStringList lines{tr("difficulty: %1, with a window of %n tick(s)", nullptr, gentlest.window())
                              .arg(difficultyName(gentlest.difficulty))};
        for (const TimedMove& move : gentlest.moves) {
            if (move.isTight())
                lines.append(
                    tr("tight move at %1: %n tick(s)", nullptr, move.window).arg(listOf({cellOfMove(move)})));
        }
        lines.append(tr("gentlest, %n tick(s): %1", nullptr, gentlest.route.ticks())
                         .arg(scriptsAsText(gentlest.route.scripts)));
        return lines;
    }

    static QStringList linesOf(const Traps& traps)
    {
        if (provesNoTraps(traps))
            return {tr("no traps")};
        QStringList lines;
        if (!traps.cells.isEmpty())
            lines.append(tr("traps: %1").arg(listOf(traps.cells)));
        for (const Traps::PointOfNoReturn& point : traps.pointsOfNoReturn)
            lines.append(
                tr("no way back from %1 to %2").arg(listOf(point.cells), listOf(point.goalsLeftBehind)));
        return lines;
    }
};

} // namespace

CommandOutcome Commands::analyze(const Invocation& call)
{
    const Pack pack = call.readLevels().levels;
    LevelReport report(call);
    bool allWinnable = true;
    for (const int index : call.levelIndices(pack)) {
        const Analysis analysis = analyzeLevel(pack[index], {.budget = {QDeadlineTimer(call.timeLimit())},
                                                             .questions = ~Questions(Question::Repairs)});
        allWinnable = allWinnable && analysis.solution.verdict == Verdict::Winnable;
        if (call.has("json")) {
            report.printJson(index, pack[index], analysis.solution, analysisAsJson(analysis));
        } else {
            report.printVerdict(index, analysis.solution);
            std::ranges::for_each(AnalysisText::linesOf(analysis), LevelReport::printDetail);
        }
    }
    report.finish();
    return {allWinnable ? ExitStatus::Fine : ExitStatus::Negative};
}

} // namespace tilecade
