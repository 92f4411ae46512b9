#pragma once

#include "core/cell_map.h"
#include "core/symbol_grid.h"

#include <string_view>

namespace tilecade {

/// The cells that are joined, side to side, to one with a symbol of `starts`, not crossing any of `barriers`.
/// The two cells of a link count as joined.
inline CellMap<bool> floodFrom(const SymbolGrid& rows, std::u32string_view starts,
                               std::u32string_view barriers,
                               const QList<std::pair<QPoint, QPoint>>& links = {})
{
    CellMap<bool> isReached(rows.size());
    QList<QPoint> open;
    for (const Symbol start : starts)
        open += rows.findAll(start);
    while (!open.isEmpty()) {
        const QPoint cell = open.takeLast();
        if (!rows.contains(cell) || isReached[cell] ||
            barriers.find(rows.at(cell)) != std::u32string_view::npos)
            continue;
        isReached[cell] = true;
        for (const QPoint step : neighbourSteps)
            open.append(cell + step);
        for (const auto& [one, other] : links) {
            if (cell == one || cell == other)
                open.append(one + other - cell);
        }
    }
    return isReached;
}

} // namespace tilecade
