#pragma once

#include <QList>
#include <QRect>
#include <QStringList>

#include <optional>

namespace tilecade {

/// One cell of a level: a Unicode code point.
using Symbol = char32_t;
constexpr Symbol emptySymbol = U' ';

QString symbolText(Symbol symbol);
/// A symbol for a message: in quotes, and with its code point where the shape may mislead.
QString quotedSymbol(Symbol symbol);

/// Rows of symbols, each as long as its text. Copies share the rows that neither side changes.
class SymbolGrid {
public:
    using Row = QList<Symbol>;

    SymbolGrid() = default;
    explicit SymbolGrid(QList<Row> rows);
    explicit SymbolGrid(QSize size, Symbol fill = emptySymbol);

    static SymbolGrid fromStrings(const QStringList& rows);
    static Row rowFromString(QStringView text);
    static QString rowToString(const Row& row);
    QStringList toStrings() const;

    /// The longest row.
    int width() const { return m_width; }
    int height() const { return static_cast<int>(m_rows.size()); }
    QSize size() const { return {width(), height()}; }
    QRect bounds() const { return {0, 0, width(), height()}; }
    bool contains(QPoint cell) const
    {
        return cell.x() >= 0 && cell.x() < width() && cell.y() >= 0 && cell.y() < height();
    }

    const QList<Row>& rows() const { return m_rows; }
    int rowLength(int y) const { return static_cast<int>(m_rows[y].size()); }

    /// Empty outside the grid and past the end of a short row.
    Symbol at(QPoint cell) const
    {
        const bool stored = contains(cell) && cell.x() < rowLength(cell.y());
        return stored ? m_rows[cell.y()][cell.x()] : emptySymbol;
    }

    /// The cell must be inside the grid. A short row grows to reach it.
    void set(QPoint cell, Symbol symbol);
    /// Takes back the growth of a row by set().
    void truncateRow(int y, int length);

    std::optional<QPoint> find(Symbol symbol) const;
    QList<QPoint> findAll(Symbol symbol) const;
    /// The smallest area that holds every symbol.
    QRect content() const;
    /// A copy of the area with full rows; what lies outside the grid is empty.
    SymbolGrid section(QRect area) const;

    /// Calls visit(cell, symbol) for each non-empty cell in reading order.
    template <typename Visit>
    void forEachSymbol(Visit visit) const
    {
        for (int y = 0; y < height(); ++y) {
            const Row& row = m_rows[y];
            for (int x = 0; x < row.size(); ++x) {
                if (row[x] != emptySymbol)
                    visit(QPoint(x, y), row[x]);
            }
        }
    }

    bool operator==(const SymbolGrid& other) const;

private:
    QList<Row> m_rows;
    int m_width = 0;
};

} // namespace tilecade
