#include "platformer/cell_index.h"

#include <numeric>

namespace tilecade {

CellIndex::CellIndex(const SymbolGrid& rows, Symbol symbol) : m_size(rows.size()), m_firstInRow{0}
{
    for (const SymbolGrid::Row& row : rows.rows())
        m_firstInRow.push_back(m_firstInRow.back() + static_cast<int>(std::ranges::count(row, symbol)));
    m_cells.reserve(m_firstInRow.back());
    rows.forEachSymbol([&](QPoint cell, Symbol found) {
        if (found == symbol)
            m_cells.push_back(cell);
    });
}

CellIndex::CellIndex(const SymbolGrid& rows, const std::function<bool(Symbol)>& belongs)
    : m_size(rows.size()), m_firstInRow(rows.height() + 1)
{
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (belongs(symbol)) {
            m_cells.push_back(cell);
            ++m_firstInRow[cell.y() + 1];
        }
    });
    std::partial_sum(m_firstInRow.begin(), m_firstInRow.end(), m_firstInRow.begin());
}

std::optional<int> CellIndex::indexOf(QPoint cell) const
{
    std::optional<int> found;
    forEachIn({cell, cell}, [&](int index) { found = index; });
    return found;
}

} // namespace tilecade
