#include "render/board_theme.h"

#include "render/viewport.h"

#include <QPainter>

namespace tilecade {

namespace {

/// Opposite edges glow in one colour, with an arrow out of each cell.
void paintPortals(QPainter& painter, const Viewport& view, QSize board)
{
    const double depth = std::max(6.0, 0.7 * view.cellSize);
    const QPointF middle = view.toPixels(QPointF(board.width(), board.height()) / 2);
    for (const Facing side : allFacings) {
        const QPointF out = stepOf(side);
        const bool isSideways = out.x() != 0;
        const int cells = isSideways ? board.height() : board.width();
        const double length = cells * view.cellSize;
        const QColor color = isSideways ? QColor(0x16, 0x9c, 0xff) : QColor(0xc8, 0x3c, 0xf0);
        const QPointF edge = middle + out * (isSideways ? board.width() : board.height()) * view.cellSize / 2;
        painter.save();
        // From here on x runs along the edge, and y outwards.
        painter.setTransform({std::abs(out.y()), std::abs(out.x()), out.x(), out.y(), edge.x(), edge.y()},
                             true);
        QLinearGradient glow(0, 0, 0, depth);
        glow.setStops({{0, color.lighter(160)},
                       {0.15, color},
                       {0.75, color.darker(150)},
                       {1, QColor(color.red(), color.green(), color.blue(), 0)}});
        painter.fillRect(QRectF(-length / 2, 0, length, depth), glow);
        painter.setPen(QPen(Qt::white, depth / 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QRect visible = view.visibleCells() & QRect({}, board);
        const int last = view.cellSize < 10 ? -1 : isSideways ? visible.bottom() : visible.right();
        for (int cell = isSideways ? visible.top() : visible.left(); cell <= last; ++cell) {
            const double along = (cell + 0.5) * view.cellSize - length / 2;
            painter.drawPolyline(QPolygonF({{along - 0.24 * depth, 0.3 * depth},
                                            {along, 0.56 * depth},
                                            {along + 0.24 * depth, 0.3 * depth}}));
        }
        painter.restore();
    }
}

} // namespace

void paintChequers(QPainter& painter, const Viewport& view, QSize board, const QColor& light,
                   const QColor& dark)
{
    painter.fillRect(view.toPixels(QRectF({}, board)).toRect(), light);
    const QRect cells = view.visibleCells() & QRect({}, board);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left() + (cells.left() + y) % 2; x <= cells.right(); x += 2)
            painter.fillRect(view.toPixels(QRectF(x, y, 1, 1)).toRect(), dark);
    }
}

BoardTheme::BoardTheme(const QString& sheet, const Style& style)
    : m_style(style), m_sheet(sheet), m_scenery(style.scenery)
{}

void BoardTheme::paintBackdrop(QPainter& painter, const Viewport& view, QSize board)
{
    const QRect area = view.toPixels(QRectF({}, board)).toRect();
    if (!area.contains(QRect({}, view.size)))
        m_backdrop.paint(painter, {view.size, 1, {}}, {0, 0});
    if (board.isEmpty())
        return;
    const double width = std::max(3.0, view.cellSize / 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_style.frameLine == Qt::SolidLine) {
        painter.setPen(QPen(m_style.frame, width));
        painter.drawRoundedRect(QRectF(area).adjusted(-width / 2, -width / 2, width / 2, width / 2),
                                width / 2, width / 2);
    } else {
        paintPortals(painter, view, board);
    }
    painter.restore();

    paintChequers(painter, view, board, m_style.lightSquare, m_style.darkSquare);
}

} // namespace tilecade
