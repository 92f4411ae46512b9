#include "render/board_theme.h"

#include "render/viewport.h"

#include <QPainter>

namespace tilecade {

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
    painter.setPen(QPen(m_style.frame, width, m_style.frameLine, Qt::FlatCap));
    painter.drawRoundedRect(QRectF(area).adjusted(-width / 2, -width / 2, width / 2, width / 2), width / 2,
                            width / 2);
    painter.restore();

    paintChequers(painter, view, board, m_style.lightSquare, m_style.darkSquare);
}

} // namespace tilecade
