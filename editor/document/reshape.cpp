#include "document/reshape.h"

#include <algorithm>

namespace tilecade {

SymbolGrid withRowsInserted(const SymbolGrid& grid, int before, int count)
{
    QList<SymbolGrid::Row> rows = grid.rows();
    rows.insert(before, count, SymbolGrid::Row(grid.width(), emptySymbol));
    return SymbolGrid(rows);
}

SymbolGrid withRowsRemoved(const SymbolGrid& grid, int first, int count)
{
    QList<SymbolGrid::Row> rows = grid.rows();
    rows.remove(first, count);
    if (!rows.isEmpty() &&
        SymbolGrid(rows).width() < grid.width()) // The longest row went, but not the width.
        rows.first().resize(grid.width(), emptySymbol);
    return SymbolGrid(rows);
}

SymbolGrid withColumnsInserted(const SymbolGrid& grid, int before, int count)
{
    QList<SymbolGrid::Row> rows = grid.rows();
    for (SymbolGrid::Row& row : rows) {
        if (before <= row.size())
            row.insert(before, count, emptySymbol);
    }
    return SymbolGrid(rows);
}

SymbolGrid withColumnsRemoved(const SymbolGrid& grid, int first, int count)
{
    QList<SymbolGrid::Row> rows = grid.rows();
    for (SymbolGrid::Row& row : rows) {
        if (first < row.size())
            row.remove(first, std::min<qsizetype>(count, row.size() - first));
    }
    return SymbolGrid(rows);
}

SymbolGrid resized(const SymbolGrid& grid, QSize size, Qt::Alignment anchor)
{
    if (size == grid.size())
        return grid;
    const QSize lost = grid.size() - size;
    const int left = anchor.testFlag(Qt::AlignRight)     ? lost.width()
                     : anchor.testFlag(Qt::AlignHCenter) ? lost.width() / 2
                                                         : 0;
    const int top = anchor.testFlag(Qt::AlignBottom)    ? lost.height()
                    : anchor.testFlag(Qt::AlignVCenter) ? lost.height() / 2
                                                        : 0;
    return grid.section({QPoint(left, top), size});
}

SymbolGrid croppedToContent(const SymbolGrid& grid, const GameKind& kind)
{
    QRect content;
    grid.forEachSymbol([&](QPoint cell, Symbol symbol) {
        const SymbolInfo* info = kind.symbolInfo(symbol);
        content |= info ? info->box.translated(cell).toAlignedRect() : QRect(cell, cell);
    });
    content &= grid.bounds();
    return content.isEmpty() || content == grid.bounds() ? grid : grid.section(content);
}

SymbolGrid flipped(const SymbolGrid& grid, Qt::Orientation direction, const GameKind* kind)
{
    QList<SymbolGrid::Row> rows = grid.section(grid.bounds()).rows();
    if (direction == Qt::Vertical) {
        std::reverse(rows.begin(), rows.end());
    } else {
        for (SymbolGrid::Row& row : rows)
            std::reverse(row.begin(), row.end());
    }
    const SymbolGrid mirror(rows);
    SymbolGrid turned = mirror;
    mirror.forEachSymbol([&](QPoint cell, Symbol symbol) {
        const SymbolInfo* start = kind ? kind->startOfChainWith(symbol) : nullptr;
        const Facing facing = start ? allFacings.at(start->chain.find(symbol)) : Facing::Right;
        if (start && (stepOf(facing).y() != 0) == (direction == Qt::Vertical))
            turned.set(cell, start->chain[static_cast<size_t>(opposite(facing))]);
        const SymbolInfo* info = kind && direction == Qt::Horizontal ? kind->symbolInfo(symbol) : nullptr;
        if (info && info->mirrored != emptySymbol)
            turned.set(cell, info->mirrored);
    });
    return turned;
}

} // namespace tilecade
