#pragma once

#include "adventure/tiles.h"

namespace tilecade::adventure {

/// How far the rows and columns are free of barriers around a cell. If cells are asked about in reading
/// order, no run is walked twice.
class FreeRuns {
public:
    explicit FreeRuns(const SymbolGrid& rows) : m_rows(&rows), m_columns(rows.width()) {}

    /// The cell must not be a barrier.
    QRect inRow(QPoint cell) { return around(cell, {1, 0}, m_row); }
    QRect inColumn(QPoint cell) { return around(cell, {0, 1}, m_columns[cell.x()]); }

    bool isFree(QPoint cell) const { return m_rows->contains(cell) && !tileOf(m_rows->at(cell)).isBarrier(); }

private:
    QRect around(QPoint cell, QPoint step, QRect& last) const
    {
        if (last.contains(cell))
            return last;
        last = {cell, cell};
        while (isFree(last.topLeft() - step))
            last.setTopLeft(last.topLeft() - step);
        while (isFree(last.bottomRight() + step))
            last.setBottomRight(last.bottomRight() + step);
        return last;
    }

    const SymbolGrid* m_rows;
    QRect m_row;
    std::vector<QRect> m_columns;
};

} // namespace tilecade::adventure
