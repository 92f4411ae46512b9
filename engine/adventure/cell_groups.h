#pragma once

#include "platformer/cell_index.h"

namespace tilecade::adventure {

/// Cells of some symbols, and which of them are joined side to side with the same symbol.
class CellGroups {
public:
    CellGroups(const SymbolGrid& rows, const std::function<bool(Symbol)>& belongs);

    /// For each group in reading order, the smallest area that holds it, and one of its cells.
    struct Group {
        QRect area;
        QPoint first;
    };

    const std::vector<Group>& groups() const { return m_groups; }
    /// The cell must have one of the symbols.
    int groupOf(QPoint cell) const { return m_groupByCell[m_cells.indexOf(cell).value_or(0)]; }

private:
    CellIndex m_cells;
    std::vector<int> m_groupByCell;
    std::vector<Group> m_groups;
};

} // namespace tilecade::adventure
