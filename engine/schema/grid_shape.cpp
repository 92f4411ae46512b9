#include "schema/grid_shape.h"

#include <QHash>
#include <QStringTokenizer>

#include <algorithm>
#include <numeric>

namespace tilecade {
namespace {

/// Words are full of three different letters in a row, and drawings have hardly any.
qsizetype spelledLetters(QStringView text)
{
    qsizetype count = 0;
    for (qsizetype i = 2; i < text.size(); ++i) {
        const QChar a = text[i - 2];
        const QChar b = text[i - 1];
        const QChar c = text[i];
        if (a != b && b != c && a != c && a.isLetter() && b.isLetter() && c.isLetter())
            ++count;
    }
    return count;
}

bool hasFloor(QStringView text)
{
    for (qsizetype i = 2; i < text.size(); ++i) {
        if (!text[i].isSpace() && text[i] == text[i - 1] && text[i] == text[i - 2])
            return true;
    }
    return false;
}

/// Background, wall and lava are taken to be the three commonest symbols.
bool isMostlyTerrain(const QHash<QChar, qsizetype>& counts, qsizetype cells)
{
    QList<qsizetype> terrain = counts.values();
    std::ranges::sort(terrain, std::greater());
    terrain.resize(3);
    return std::reduce(terrain.begin(), terrain.end()) * 2 > cells;
}

} // namespace

bool isWords(QStringView text)
{
    return spelledLetters(text) * 8 > text.size() - text.count(u' ') - text.count(u'\n');
}

GridShape shapeOf(QString text)
{
    if (!text.contains(u'\n') || isWords(text))
        return GridShape::None;
    text.removeIf([](QChar unit) { return unit.isHighSurrogate(); }); // One unit to a cell.
    QHash<QChar, qsizetype> counts;
    qsizetype cells = 0;
    qsizetype width = 0;
    qsizetype height = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        cells += line.size();
        width = std::max(width, line.size());
        height += line.isEmpty() ? 0 : 1;
        for (const QChar symbol : line)
            ++counts[symbol];
    }
    const qsizetype starts = counts.value(u'@');
    const bool isDrawn = hasFloor(text);
    const bool hasBackground = std::ranges::any_of(counts.keys(), [](QChar symbol) {
        return symbol == u' ' || symbol == u'.' || (symbol.unicode() > 0x7f && !symbol.isLetter());
    });
    if (width < 2 || height < 2 || !isMostlyTerrain(counts, cells))
        return GridShape::None;
    if (starts > 0 && starts <= 2 + cells / 40 && (isDrawn || (hasBackground && spelledLetters(text) == 0)))
        return GridShape::Level;
    if (!isDrawn || width < 5 || !(hasBackground || (width >= 10 && height >= 5)))
        return GridShape::None;
    if (counts.value(u'P') == 1 || counts.value(u'p') == 1 || counts.value(u'S') == 1)
        return GridShape::Level;
    return height >= 3 ? GridShape::WithoutStart : GridShape::None;
}

} // namespace tilecade
