#include "platformer/cell_index.h"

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

std::optional<int> CellIndex::indexOf(QPoint cell) const
{
    std::optional<int> found;
    forEachIn({cell, cell}, [&](int index) { found = index; });
    return found;
}

} // namespace tilecade
