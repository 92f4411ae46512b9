#include "schema/text_plan.h"

#include <algorithm>
#include <limits>

namespace tilecade {
namespace {

using Lines = QList<SymbolGrid::Row>;

bool isBlank(Symbol symbol)
{
    return symbol == emptySymbol || symbol == U'\t';
}

Lines splitLines(const SymbolGrid::Row& text)
{
    Lines lines(1);
    for (const Symbol symbol : text) {
        if (symbol == U'\n')
            lines.emplaceBack();
        else
            lines.last().append(symbol);
    }
    return lines;
}

Lines withoutMargins(Lines lines)
{
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (SymbolGrid::Row& line : lines) {
        while (!line.isEmpty() && isBlank(line.last()))
            line.removeLast();
        if (!line.isEmpty())
            indent = std::min<qsizetype>(indent,
                                         std::find_if_not(line.begin(), line.end(), isBlank) - line.begin());
    }
    for (SymbolGrid::Row& line : lines)
        line = line.mid(indent);
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    while (!lines.isEmpty() && lines.first().isEmpty())
        lines.removeFirst();
    return lines;
}

bool hasDottedBackground(const Lines& lines)
{
    qsizetype dots = 0;
    qsizetype spaces = 0;
    for (const SymbolGrid::Row& line : lines) {
        dots += line.count(U'.');
        spaces += std::count(std::find_if_not(line.begin(), line.end(), isBlank), line.end(), emptySymbol);
    }
    return dots > spaces;
}

Symbol fromDottedSymbol(Symbol symbol)
{
    switch (symbol) {
    case U'.': return emptySymbol;
    case U'#': return U'x';
    case U'+': return U'!';
    default: return symbol;
    }
}

TextLevel levelFromLines(Lines lines)
{
    TextLevel result;
    for (int y = 0; y < lines.size(); ++y) {
        for (int x = 0; x < lines[y].size(); ++x) {
            if (lines[y][x] == U'\t') {
                lines[y][x] = emptySymbol;
                result.tabs.append({x, y});
            }
        }
    }
    result.level.rows = SymbolGrid(lines);
    return result;
}

} // namespace

TextLevel levelFromPlainText(const SymbolGrid::Row& text)
{
    Lines lines = splitLines(text);
    if (lines.last().isEmpty())
        lines.removeLast();
    return levelFromLines(lines);
}

TextLevel levelFromPlan(const SymbolGrid::Row& text)
{
    Lines lines = splitLines(text);
    if (Lines dotted = withoutMargins(lines); hasDottedBackground(dotted)) {
        for (SymbolGrid::Row& line : dotted)
            std::transform(line.begin(), line.end(), line.begin(), fromDottedSymbol);
        TextLevel result = levelFromLines(dotted);
        if (text.contains(U'M'))
            result.level.properties.set(QStringLiteral("game"), QStringLiteral("adventure"));
        return result;
    }
    // Here spaces are cells, so only the lines that hold the backticks go.
    if (std::ranges::all_of(lines.last(), isBlank))
        lines.removeLast();
    const bool hasStraySpace = lines.size() > 1 &&
                               lines[0].size() < std::min<qsizetype>(lines[1].size(), 3) &&
                               std::ranges::all_of(lines[0], isBlank);
    if (hasStraySpace || (!lines.isEmpty() && lines.first().isEmpty()))
        lines.removeFirst();
    return levelFromLines(lines);
}

} // namespace tilecade
