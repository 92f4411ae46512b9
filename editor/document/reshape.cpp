#include "document/reshape.h"

#include <algorithm>

namespace tilecade {

namespace {

/// Rows become columns.
SymbolGrid transposed(const SymbolGrid& grid)
{
    SymbolGrid result(grid.size().transposed());
    grid.forEachSymbol([&](QPoint cell, Symbol symbol) { result.set(cell.transposed(), symbol); });
    return result;
}

/// The area of the old grid that a resized one shows.
QRect areaAfterResize(QSize old, QSize size, Qt::Alignment anchor)
{
    const QSize lost = old - size;
    const int left = anchor.testFlag(Qt::AlignRight)     ? lost.width()
                     : anchor.testFlag(Qt::AlignHCenter) ? lost.width() / 2
                                                         : 0;
    const int top = anchor.testFlag(Qt::AlignBottom)    ? lost.height()
                    : anchor.testFlag(Qt::AlignVCenter) ? lost.height() / 2
                                                        : 0;
    return {QPoint(left, top), size};
}

/// Fills the new lines beyond one side of the old content, as far as the grid goes.
void extendTerrain(SymbolGrid& grid, QRect old, Facing side, const GameKind& kind)
{
    const QPoint out = stepOf(side);
    const QPoint along = out.x() != 0 ? QPoint(0, 1) : QPoint(1, 0);
    QList<QPoint> edge;
    for (QPoint cell(out.x() > 0 ? old.right() : old.left(), out.y() > 0 ? old.bottom() : old.top());
         old.contains(cell); cell += along)
        edge.append(cell);

    const Symbol wall = kind.commonSymbols.wall;
    const auto isGround = [&](QPoint cell) {
        return grid.at(cell) == wall || grid.at(cell) == kind.commonSymbols.hazard;
    };
    // What stands on a floor must go on standing, so a floor grows thicker instead of moving.
    const bool isFloor = side == Facing::Down && kind.traits.steering == PlayTraits::Steering::RunAndJump;
    const bool isBorder = !isFloor && 2 * std::ranges::count_if(edge, [&](QPoint cell) {
                                          return grid.at(cell) == wall && grid.at(cell - out) != wall;
                                      }) > edge.size();
    for (QPoint cell : std::as_const(edge)) {
        if (!isGround(cell) || !grid.contains(cell + out))
            continue;
        const Symbol outermost = grid.at(cell);
        const Symbol inside = isGround(cell - out) ? grid.at(cell - out) : emptySymbol;
        const Symbol between = isBorder ? inside : isFloor || inside != emptySymbol ? outermost : emptySymbol;
        if (isBorder)
            grid.set(cell, between);
        while (grid.contains(cell + out))
            grid.set(cell += out, between);
        if (isBorder)
            grid.set(cell, outermost);
    }
}

} // namespace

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
    return size == grid.size() ? grid : grid.section(areaAfterResize(grid.size(), size, anchor));
}

SymbolGrid resizedWithTerrain(const SymbolGrid& grid, QSize size, Qt::Alignment anchor, const GameKind& kind)
{
    SymbolGrid result = resized(grid, size, anchor);
    QRect old =
        grid.bounds().translated(-areaAfterResize(grid.size(), size, anchor).topLeft()) & result.bounds();
    for (const Facing side : {Facing::Left, Facing::Right})
        extendTerrain(result, old, side, kind);
    old = {0, old.top(), size.width(), old.height()};
    for (const Facing side : {Facing::Up, Facing::Down})
        extendTerrain(result, old, side, kind);
    return result;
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

SymbolGrid rotated(const SymbolGrid& grid, Turn turn, const GameKind* kind)
{
    const bool isClockwise = turn == Turn::Clockwise;
    const SymbolGrid moved = flipped(transposed(grid), isClockwise ? Qt::Horizontal : Qt::Vertical);
    SymbolGrid result = moved;
    moved.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (const SymbolInfo* start = kind ? kind->startOfChainWith(symbol) : nullptr) {
            const QPoint step = stepOf(allFacings.at(start->chain.find(symbol)));
            result.set(cell, start->chain[static_cast<size_t>(
                                 facingOf(QPoint(-step.y(), step.x()) * (isClockwise ? 1 : -1)))]);
        }
    });
    return result;
}

Patch withMirrorImages(Patch patch, Qt::Orientations directions, QSize level, const GameKind& kind)
{
    // The images come first, so that what the pointer paints covers them.
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        Patch images = directions.testFlag(direction) ? patch : Patch();
        for (CellRun& run : images) {
            if (direction == Qt::Vertical) {
                run.start.ry() = level.height() - 1 - run.start.y();
                continue;
            }
            run.start.rx() = level.width() - run.start.x() - run.length;
            if (const SymbolInfo* info = kind.symbolInfo(run.symbol); info && info->mirrored != emptySymbol)
                run.symbol = info->mirrored;
        }
        patch = images + patch;
    }
    return patch;
}

} // namespace tilecade
