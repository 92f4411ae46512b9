#pragma once

#include "core/symbol_grid.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace tilecade {

/// The cells that hold one symbol or some, numbered in reading order and found by row.
class CellIndex {
public:
    CellIndex(const SymbolGrid& rows, Symbol symbol);
    CellIndex(const SymbolGrid& rows, const std::function<bool(Symbol)>& belongs);

    int size() const { return static_cast<int>(m_cells.size()); }
    QPoint operator[](int index) const { return m_cells[index]; }
    std::optional<int> indexOf(QPoint cell) const;

    /// Calls visit(index) for each cell in an area, in reading order.
    template <typename Visit>
    void forEachIn(const QRect& area, Visit visit) const
    {
        const int lastRow = std::min(area.bottom(), m_size.height() - 1);
        for (int y = std::max(area.top(), 0); y <= lastRow; ++y) {
            for (int index = firstFrom({area.left(), y});
                 index < m_firstInRow[y + 1] && m_cells[index].x() <= area.right(); ++index)
                visit(index);
        }
    }

    /// The steps along rows and columns to the nearest cell whose index passes a test.
    template <typename Test>
    std::optional<int> distanceFrom(QPoint from, Test counts) const
    {
        std::optional<int> nearest;
        for (int radius = 8;; radius *= 4) {
            forEachIn(QRect(from, from).adjusted(-radius, -radius, radius, radius), [&](int index) {
                const int distance = (m_cells[index] - from).manhattanLength();
                if ((!nearest || distance < *nearest) && counts(index))
                    nearest = distance;
            });
            if ((nearest && *nearest <= radius) || radius > m_size.width() + m_size.height())
                return nearest;
        }
    }

private:
    /// The cell's row must be in the grid.
    int firstFrom(QPoint cell) const
    {
        const auto first = std::partition_point(m_cells.begin() + m_firstInRow[cell.y()],
                                                m_cells.begin() + m_firstInRow[cell.y() + 1],
                                                [cell](QPoint other) { return other.x() < cell.x(); });
        return static_cast<int>(first - m_cells.begin());
    }

    QSize m_size;
    std::vector<QPoint> m_cells;
    /// With one more for the end of the last row.
    std::vector<int> m_firstInRow;
};

} // namespace tilecade
