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
    QHash<qsizetype, qsizetype> rowsByLength;
    for (const QStringView line : text.tokenize(u'\n', Qt::SkipEmptyParts)) {
        ++rowsByLength[line.size()];
        for (const QChar symbol : line)
            ++counts[symbol];
    }
    const qsizetype cells = std::reduce(counts.begin(), counts.end());
    const qsizetype height = std::reduce(rowsByLength.begin(), rowsByLength.end());
    if (height < 2 || cells < 2 * height || !isMostlyTerrain(counts, cells))
        return GridShape::None;

    const auto isAmong = [](QStringView symbols) {
        return [symbols](QChar symbol) { return symbols.contains(symbol); };
    };
    const qsizetype starts = counts.value(u'@');
    const bool isDrawn = hasFloor(text);
    if (starts > 0 && starts <= 2 + cells / 40 &&
        (isDrawn || std::ranges::all_of(text, isAmong(u"\n\t .@ox!#+=|v"))))
        return GridShape::Level;

    // Without our start there is less to go by, and tables and banners have to be told apart.
    const qsizetype background = counts.value(u' ') + counts.value(u'.');
    const bool isPictorial =
        std::ranges::any_of(text, [](QChar unit) { return unit.unicode() > 0x7f && !unit.isLetter(); });
    const bool isEven = std::ranges::max(rowsByLength) * 3 > height * 2;
    const bool isArea = isEven ? background > 0 || isPictorial || (cells >= 50 && height >= 5)
                               : background * 2 > cells && height >= 4;
    if (!isDrawn || !isArea || cells < 5 * height || spelledLetters(text) * 50 > cells)
        return GridShape::None;
    if (counts.value(u'P') == 1 || counts.value(u'p') == 1 || counts.value(u'S') == 1)
        return GridShape::Level;
    return height >= 3 ? GridShape::WithoutStart : GridShape::None;
}

} // namespace tilecade
