#include "canvas/board_view.h"

#include "render/grid_painter.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace tilecade {
namespace {

constexpr double usualCell = 32;
constexpr double largestCell = 128;
constexpr double largestFittedCell = 56;
constexpr double zoomFactor = 1.25;
constexpr double fitMargin = 14;
/// This much of the board always stays in sight.
constexpr double keptInSight = 64;

} // namespace

BoardView::BoardView(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

Viewport BoardView::view() const
{
    return {devicePixelsOf(viewport()->size(), devicePixelRatioF()), m_cellSize, m_origin};
}

int BoardView::zoomPercent() const
{
    return std::max(1, qRound(100 * m_cellSize / devicePixelRatioF() / usualCell));
}

QPoint BoardView::cellAt(QPointF position) const
{
    return view().cellAt(position * devicePixelRatioF());
}

QPointF BoardView::centreOf(QPoint cell) const
{
    return view().toPixels(cell + QPointF(0.5, 0.5)) / devicePixelRatioF();
}

double BoardView::fittingCellSize() const
{
    const double margins = 2 * fitMargin * devicePixelRatioF();
    const QSizeF room = (QSizeF(view().size) - QSizeF(margins, margins)).expandedTo({16, 16});
    const QSize board = m_board.expandedTo({1, 1});
    const double size = std::min({room.width() / board.width(), room.height() / board.height(),
                                  largestFittedCell * devicePixelRatioF()});
    return size >= GridPainter::smallestCell ? std::floor(size) : size;
}

void BoardView::fit()
{
    const double cellSize = fittingCellSize();
    const QSizeF spare = QSizeF(view().size) - QSizeF(m_board) * cellSize;
    place(cellSize, QPointF(spare.width(), spare.height()) / 2);
    m_isFitted = true;
}

void BoardView::zoomBy(int steps, std::optional<QPointF> around)
{
    const QPointF pivot = around.value_or(QRectF(viewport()->rect()).center()) * devicePixelRatioF();
    double cellSize = std::clamp(m_cellSize * std::pow(zoomFactor, steps),
                                 std::min(fittingCellSize() / 2, 4.0), largestCell * devicePixelRatioF());
    if (cellSize >= GridPainter::smallestCell)
        cellSize = std::round(cellSize);
    place(cellSize, pivot - view().toCells(pivot) * cellSize);
}

void BoardView::panBy(QPointF logicalPixels)
{
    place(m_cellSize, m_origin + logicalPixels * devicePixelRatioF());
}

void BoardView::centreOn(QPointF cells)
{
    place(m_cellSize, QRectF({}, view().size).center() - cells * m_cellSize);
}

void BoardView::reveal(QRect cells)
{
    const QRectF inSight = view().visibleArea().adjusted(0.9, 0.9, -0.9, -0.9);
    if (!m_isFitted && !inSight.intersects(cells))
        centreOn(QRectF(cells).center());
}

void BoardView::showCloseUp(QRect cells)
{
    constexpr double smallestStudied = 12;
    constexpr double closeUpCell = 22;
    const QRectF area = cells.adjusted(-2, -2, 2, 2) & QRect({}, m_board);
    const double fitting =
        std::floor(std::min({view().size.width() / area.width(), view().size.height() / area.height(),
                             closeUpCell * devicePixelRatioF()}));
    const bool zoomsIn = m_cellSize < smallestStudied * devicePixelRatioF() && fitting > m_cellSize;
    if (zoomsIn)
        m_cellSize = fitting;
    if (zoomsIn || !view().visibleArea().contains(area))
        centreOn(area.center());
}

void BoardView::setBoardSize(QSize size)
{
    m_board = size;
    restore(placement());
}

BoardView::Placement BoardView::placement() const
{
    return m_restored.value_or(Placement{m_cellSize, m_origin, m_isFitted});
}

void BoardView::restore(Placement placement)
{
    if (placement.isFitted)
        fit();
    else
        place(placement.cellSize, placement.origin);
    m_restored = placement;
}

void BoardView::place(double cellSize, QPointF origin)
{
    const auto setBar = [&](QScrollBar* bar, int cells, int room, double start) {
        const int length = qRound(cells * cellSize);
        const int kept = std::min({length, room / 2, qRound(keptInSight * devicePixelRatioF())});
        bar->setRange(kept - room, length - kept);
        bar->setPageStep(room);
        bar->setSingleStep(qRound(usualCell * devicePixelRatioF()));
        bar->setValue(-qRound(start));
        return -bar->value();
    };
    m_isPlacing = true;
    m_cellSize = cellSize;
    m_origin = {setBar(horizontalScrollBar(), m_board.width(), view().size.width(), origin.x()),
                setBar(verticalScrollBar(), m_board.height(), view().size.height(), origin.y())};
    m_isPlacing = false;
    m_isFitted = false;
    m_restored.reset();
    viewport()->update();
    emit viewChanged();
}

void BoardView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    if (!m_isPlacing)
        place(m_cellSize, -QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()));
}

void BoardView::resizeEvent(QResizeEvent* /*event*/)
{
    setBoardSize(m_board);
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF delta = event->pixelDelta().isNull() ? event->angleDelta() * 0.6 : event->pixelDelta();
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta);
        return;
    }
    m_wheelRemainder += event->angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
        zoomBy(steps, event->position());
    }
}

} // namespace tilecade
