#include "cli/level_report.h"

#include "cli/commands.h"
#include "contract/shared_options.h"
#include "solver/solver.h"

#include <QJsonDocument>

#include <array>
#include <charconv>

namespace tilecade {
namespace {

constexpr const char* listOpening = R"({"levels":[)";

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

} // namespace

QJsonArray otherInputsAsJson(const QList<InputScript>& scripts)
{
    QJsonArray others;
    for (const InputScript& script : scripts.mid(1))
        others.append(script.toString());
    return others;
}

QString scriptsAsText(const QList<InputScript>& scripts)
{
    QStringList texts;
    for (const InputScript& script : scripts)
        texts.append(script.toString());
    return texts.join(u" / ");
}

void LevelReport::printJson(int index, const LevelSchema& level, const Solution& solution, QJsonObject keys)
{
    QJsonArray unknown;
    for (const Symbol symbol : unknownSymbols(level))
        unknown.append(symbolText(symbol));
    keys["level"] = index + 1;
    keys["players"] = fewestPlayers(level);
    keys["inputs"] = solution.route.toString();
    keys["otherInputs"] = otherInputsAsJson(solution.scripts());
    keys["ticks"] = solution.route.ticks();
    keys["reason"] = solution.reason;
    keys["unknownSymbols"] = unknown;
    printBytes(std::exchange(m_hasBegun, true) ? "," : listOpening);
    // The object is left open for the two keys that sort last.
    printBytes(QJsonDocument(keys).toJson(QJsonDocument::Compact).chopped(1) + R"(,"unreached":[)");
    printCells(solution.unreached, {.opening = "[", .comma = ",", .closing = "]", .separator = ","});
    printBytes(R"(],"verdict":")" + verdictName(solution.verdict).toUtf8() + R"("})");
}

void LevelReport::printVerdict(int index, const Solution& solution) const
{
    if (solution.verdict != Verdict::Winnable) {
        printBytes(
            m_call->aboutLevel(index, verdictName(solution.verdict) + ": " + solution.reason).toUtf8());
        printCells(solution.unreached, {.opening = " (", .comma = ", ", .closing = ")", .separator = ""});
        printLine({});
        return;
    }
    const int ticks = solution.route.ticks();
    const QString text = !solution.otherRoutes.isEmpty()
                             ? Commands::tr("winnable by two players in %n tick(s): %1", nullptr, ticks)
                             : Commands::tr("winnable in %n tick(s): %1", nullptr, ticks);
    printLine(m_call->aboutLevel(index, text.arg(scriptsAsText(solution.scripts()))));
}

void LevelReport::printDetail(const QString& line)
{
    printLine("  " + line);
}

void LevelReport::finish() const
{
    if (m_call->has("json"))
        printBytes(QByteArray(m_hasBegun ? "" : listOpening) + "]}\n");
}

} // namespace tilecade
