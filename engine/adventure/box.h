#pragma once

#include "core/input.h"
#include "core/vector.h"

#include <QRect>
#include <QRectF>

namespace tilecade::adventure {

/// Lengths are whole numbers of these to a cell, so that flush is exact. A speed of one unit a tick is a
/// thousandth of a cell a second.
constexpr int unitsPerCell = 1000 * ticksPerSecond;

constexpr int toUnits(double cells)
{
    return qRound(cells * unitsPerCell);
}

constexpr int toUnitsPerTick(double cellsPerSecond)
{
    return toUnits(cellsPerSecond / ticksPerSecond);
}

constexpr double toCells(int units)
{
    return static_cast<double>(units) / unitsPerCell;
}

/// The row or column that a coordinate lies in.
constexpr int cellOf(int units)
{
    return (units - (units < 0 ? unitsPerCell - 1 : 0)) / unitsPerCell;
}

/// In units. The right and bottom edges are not part of it.
struct Box {
    int x = 0;
    int y = 0;
    int width = unitsPerCell;
    int height = unitsPerCell;

    static constexpr Box of(Vector pos, Vector size)
    {
        return {toUnits(pos.x), toUnits(pos.y), toUnits(size.x), toUnits(size.y)};
    }
    /// Of an area in cells. What lies beyond the largest level is left out.
    static Box around(const QRectF& area)
    {
        constexpr double far = 8192;
        const QRectF part = area & QRectF(-far, -far, 2 * far, 2 * far);
        return of({part.x(), part.y()}, {part.width(), part.height()});
    }
    static constexpr Box ofCells(const QRect& cells)
    {
        return {cells.x() * unitsPerCell, cells.y() * unitsPerCell, cells.width() * unitsPerCell,
                cells.height() * unitsPerCell};
    }
    /// In the middle of a cell's floor.
    static constexpr Box standingIn(QPoint cell, Vector size)
    {
        return of(Vector(cell) + Vector((1 - size.x) / 2, 1 - size.y), size);
    }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Box moved(int dx, int dy) const { return {x + dx, y + dy, width, height}; }
    constexpr bool overlaps(const Box& other) const
    {
        return x < other.right() && right() > other.x && y < other.bottom() && bottom() > other.y;
    }
    constexpr bool overlapsColumnsOf(const Box& other) const
    {
        return x < other.right() && right() > other.x;
    }
    constexpr Box grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    /// The cell of the middle of the feet.
    constexpr QPoint feet() const { return {cellOf(x + width / 2), cellOf(bottom() - 1)}; }
    constexpr QRect cells() const
    {
        return {QPoint(cellOf(x), cellOf(y)), QPoint(cellOf(right() - 1), cellOf(bottom() - 1))};
    }
    constexpr QRectF toRect() const { return {toCells(x), toCells(y), toCells(width), toCells(height)}; }
    constexpr Vector middle() const { return {toCells(x + width / 2), toCells(y + height / 2)}; }

    bool operator==(const Box&) const = default;
};

} // namespace tilecade::adventure
