#include "adventure/cell_groups.h"

#include "core/cell_map.h"

namespace tilecade::adventure {

CellGroups::CellGroups(const SymbolGrid& rows, const std::function<bool(Symbol)>& belongs)
    : m_cells(rows, belongs), m_groupByCell(m_cells.size(), -1)
{
    for (int first = 0; first < m_cells.size(); ++first) {
        if (m_groupByCell[first] >= 0)
            continue;
        const int number = m_groupByCell[first] = static_cast<int>(m_groups.size());
        Group group{{}, m_cells[first]};
        for (std::vector<QPoint> open{group.first}; !open.empty();) {
            const QPoint cell = open.back();
            open.pop_back();
            group.area |= QRect(cell, cell);
            for (const QPoint step : neighbourSteps) {
                const std::optional<int> next =
                    rows.at(cell + step) == rows.at(cell) ? m_cells.indexOf(cell + step) : std::nullopt;
                if (next && std::exchange(m_groupByCell[*next], number) < 0)
                    open.push_back(cell + step);
            }
        }
        m_groups.push_back(group);
    }
}

} // namespace tilecade::adventure
