#pragma once

#include <QRect>

#include <cmath>

namespace tilecade {

/// Rounded up, so that a picture of this size covers the widget.
inline QSize devicePixelsOf(QSize logical, double pixelRatio)
{
    return {static_cast<int>(std::ceil(logical.width() * pixelRatio)),
            static_cast<int>(std::ceil(logical.height() * pixelRatio))};
}

/// How a board lies in a picture. Everything is in device pixels: cells of a whole number of them
/// meet without seams at any screen scale.
struct Viewport {
    QSize size;
    /// Whole, except in an overview of a large level.
    double cellSize = 32;
    /// The top left corner of cell (0, 0).
    QPoint origin;

    QPointF toPixels(QPointF cells) const { return origin + cells * cellSize; }
    QRectF toPixels(const QRectF& cells) const
    {
        return {toPixels(cells.topLeft()), cells.size() * cellSize};
    }
    QPointF toCells(QPointF pixels) const { return (pixels - origin) / cellSize; }

    QPoint cellAt(QPointF pixels) const
    {
        const QPointF cells = toCells(pixels);
        return {static_cast<int>(std::floor(cells.x())), static_cast<int>(std::floor(cells.y()))};
    }

    QRectF visibleArea() const { return {toCells({}), QSizeF(size) / cellSize}; }
    QRect visibleCells() const { return visibleArea().toAlignedRect(); }
};

} // namespace tilecade
