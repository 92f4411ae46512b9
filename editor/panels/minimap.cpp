#include "panels/minimap.h"

#include "ui/colors.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilecade {

Minimap::Minimap(const Document& document, Overview& overview, BoardView& canvas, QWidget* parent)
    : QWidget(parent), m_document(&document), m_overview(&overview), m_canvas(&canvas)
{
    setAccessibleName(tr("Minimap"));
    setMinimumHeight(60);
    connect(&document, &Document::edited, this, qOverload<>(&QWidget::update));
    connect(&canvas, &BoardView::viewChanged, this, qOverload<>(&QWidget::update));
}

Viewport Minimap::mapView() const
{
    const QSize board = m_document->rows().size().expandedTo({1, 1});
    const double cellSize = std::min((width() - 16.0) / board.width(), (height() - 12.0) / board.height());
    return {size(), cellSize,
            QPoint(qRound(width() - board.width() * cellSize), qRound(height() - board.height() * cellSize)) /
                2};
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Viewport map = mapView();
    const QRectF board = m_document->rows().bounds();
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, map.cellSize < 1);
    painter.drawImage(map.toPixels(board), m_overview->image());
    painter.setPen(QPen(colors::accent, 2));
    painter.drawRect(map.toPixels(m_canvas->view().visibleArea() & board));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas->centreOn(mapView().toCells(event->position()));
}

} // namespace tilecade
