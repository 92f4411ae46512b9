#include "core/symbol_grid.h"

#include <algorithm>

namespace tilecade {

QString symbolText(Symbol symbol)
{
    return SymbolGrid::rowToString({symbol});
}

QString quotedSymbol(Symbol symbol)
{
    QString code = "U+" + QString::number(static_cast<uint>(symbol), 16).toUpper().rightJustified(4, u'0');
    if (!QChar::isPrint(symbol))
        return code;
    const QString quoted = u'\'' + symbolText(symbol) + u'\'';
    return symbol < 0x80 ? quoted : quoted + " (" + code + u')';
}

SymbolGrid::SymbolGrid(QList<Row> rows) : m_rows(std::move(rows))
{
    for (int y = 0; y < height(); ++y)
        m_width = std::max(m_width, rowLength(y));
}

SymbolGrid::SymbolGrid(QSize size, Symbol fill)
    : SymbolGrid(QList<Row>(size.height(), Row(size.width(), fill)))
{}

SymbolGrid SymbolGrid::fromStrings(const QStringList& rows)
{
    QList<Row> converted;
    converted.reserve(rows.size());
    for (const QString& row : rows)
        converted.append(rowFromString(row));
    return SymbolGrid(converted);
}

// Qt's own conversions replace half a surrogate pair, which a file may hold and must get back.
SymbolGrid::Row SymbolGrid::rowFromString(QStringView text)
{
    Row row(text.size());
    auto cell = row.begin();
    for (qsizetype i = 0; i < text.size(); ++i, ++cell) {
        *cell = text[i].unicode();
        if (text[i].isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate()) {
            *cell = QChar::surrogateToUcs4(text[i], text[i + 1]);
            ++i;
        }
    }
    row.resize(cell - row.begin());
    return row;
}

QString SymbolGrid::rowToString(const Row& row)
{
    QString text;
    text.reserve(row.size());
    for (const Symbol symbol : row) {
        for (const char16_t unit : QChar::fromUcs4(symbol))
            text.append(QChar(unit));
    }
    return text;
}

QStringList SymbolGrid::toStrings() const
{
    QStringList strings;
    for (const Row& row : m_rows)
        strings.append(rowToString(row));
    return strings;
}

void SymbolGrid::set(QPoint cell, Symbol symbol)
{
    Q_ASSERT(contains(cell));
    Row& row = m_rows[cell.y()];
    if (cell.x() >= row.size())
        row.resize(cell.x() + 1, emptySymbol);
    row[cell.x()] = symbol;
}

void SymbolGrid::truncateRow(int y, int length)
{
    if (length < rowLength(y))
        m_rows[y].resize(length);
}

// QList's own comparison hands memcmp() the null pointer of an empty row, which is undefined.
bool SymbolGrid::operator==(const SymbolGrid& other) const
{
    return std::ranges::equal(m_rows, other.m_rows, [](const Row& a, const Row& b) {
        return a.size() == b.size() && (a.isEmpty() || a == b);
    });
}

std::optional<QPoint> SymbolGrid::find(Symbol symbol) const
{
    for (int y = 0; y < height(); ++y) {
        if (const qsizetype x = m_rows[y].indexOf(symbol); x >= 0)
            return QPoint(static_cast<int>(x), y);
    }
    return std::nullopt;
}

QList<QPoint> SymbolGrid::findAll(Symbol symbol) const
{
    QList<QPoint> cells;
    forEachSymbol([&](QPoint cell, Symbol found) {
        if (found == symbol)
            cells.append(cell);
    });
    return cells;
}

QRect SymbolGrid::content() const
{
    QRect area;
    forEachSymbol([&](QPoint cell, Symbol) { area |= QRect(cell, cell); });
    return area;
}

SymbolGrid SymbolGrid::section(QRect area) const
{
    SymbolGrid copy(area.size());
    const QRect inside = area & bounds();
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            if (const Symbol symbol = at({x, y}); symbol != emptySymbol)
                copy.set(QPoint(x, y) - area.topLeft(), symbol);
        }
    }
    return copy;
}

} // namespace tilecade
