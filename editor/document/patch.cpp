#include "document/patch.h"

namespace tilecade {

Patch linePatch(QPoint from, QPoint to, Symbol symbol)
{
    const QPoint span = to - from;
    const int steps = std::max(std::abs(span.x()), std::abs(span.y()));
    Patch patch{{from, 1, symbol}};
    for (int step = 1; step <= steps; ++step)
        patch.append({from + (QPointF(span) * step / steps).toPoint(), 1, symbol});
    return patch;
}

Patch rectanglePatch(QRect area, Symbol symbol)
{
    Patch patch;
    for (int y = area.top(); y <= area.bottom(); ++y)
        patch.append({{area.left(), y}, area.width(), symbol});
    return patch;
}

Patch floodPatch(const SymbolGrid& grid, QPoint from, Symbol symbol)
{
    const Symbol target = grid.at(from);
    CellMap<bool> filled(grid.size());
    const auto isOpen = [&](QPoint cell) {
        return grid.contains(cell) && grid.at(cell) == target && !filled[cell];
    };
    Patch patch;
    for (QList<QPoint> seeds{from}; !seeds.isEmpty();) {
        QPoint start = seeds.takeLast();
        if (!isOpen(start))
            continue;
        while (isOpen(start - QPoint(1, 0)))
            --start.rx();
        QPoint cell = start;
        for (; isOpen(cell); ++cell.rx()) {
            filled[cell] = true;
            for (const QPoint next : {cell - QPoint(0, 1), cell + QPoint(0, 1)}) {
                if (isOpen(next) && (cell == start || !isOpen(next - QPoint(1, 0))))
                    seeds.append(next);
            }
        }
        patch.append({start, cell.x() - start.x(), symbol});
    }
    return patch;
}

Patch stampPatch(const SymbolGrid& stamp, QPoint topLeft, Blanks blanks)
{
    Patch patch;
    for (int y = 0; y < stamp.height(); ++y) {
        for (int x = 0, end = 0; x < stamp.width(); x = end) {
            const Symbol symbol = stamp.at({x, y});
            while (end < stamp.width() && stamp.at({end, y}) == symbol)
                ++end;
            if (symbol != emptySymbol || blanks == Blanks::Paint)
                patch.append({topLeft + QPoint(x, y), end - x, symbol});
        }
    }
    return patch;
}

} // namespace tilecade
