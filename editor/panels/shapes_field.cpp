#include "panels/shapes_field.h"

#include "core/option_spec.h"
#include "ui/colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace tilecade {

constexpr int shapesFieldWidth = 204;
constexpr int shapeGap = 8;
constexpr int smallestShapeGrid = 5;

ShapesField::ShapesField(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Figures"));
    setToolTip(
        tr("Click cells to shape a figure. The empty grid starts a new one; clearing a figure removes it."));
}

void ShapesField::setShapes(const QList<SymbolGrid>& shapes)
{
    m_shapes = shapes;
    m_side = smallestShapeGrid;
    for (const SymbolGrid& shape : shapes)
        m_side = std::max({m_side, shape.width(), shape.height()});
    m_gridsAcross = std::max(1, 3 * smallestShapeGrid / m_side);
    m_cellSize = (shapesFieldWidth - shapeGap * m_gridsAcross) / (m_gridsAcross * m_side);
    setMinimumSize(shapesFieldWidth, cellRect(gridCount() - 1, {0, m_side}).top() + 2);
    update();
}

int ShapesField::gridCount() const
{
    return std::min(static_cast<int>(m_shapes.size()) + 1, ShapesOption::mostShapes);
}

QRect ShapesField::cellRect(int shape, QPoint cell) const
{
    const QPoint grid(shape % m_gridsAcross, shape / m_gridsAcross);
    return {grid * (m_side * m_cellSize + shapeGap) + cell * m_cellSize,
            QSize(m_cellSize - 1, m_cellSize - 1)};
}

void ShapesField::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int shape = 0; shape < gridCount(); ++shape) {
        const SymbolGrid cells = m_shapes.value(shape);
        const QPoint corner = QPoint(shape % m_gridsAcross, shape / m_gridsAcross) * m_side;
        for (int index = 0; index < m_side * m_side; ++index) {
            const QPoint cell(index % m_side, index / m_side);
            const QRect area = cellRect(shape, cell);
            painter.fillRect(area, cells.at(cell) == filled  ? colors::accent
                                   : shape < m_shapes.size() ? colors::line
                                                             : colors::raised);
            if (hasFocus() && corner + cell == m_cursor)
                painter.drawRect(area.adjusted(0, 0, -1, -1));
        }
        const QRect grid = cellRect(shape, {}) | cellRect(shape, {m_side - 1, m_side - 1});
        if (shape == m_shapes.size())
            painter.drawText(grid, Qt::AlignCenter, tr("New"));
        else
            painter.drawText(grid.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignBottom,
                             QString::number(shape + 1));
    }
}

void ShapesField::mousePressEvent(QMouseEvent* event)
{
    const int pitch = m_side * m_cellSize + shapeGap;
    const QPoint point = event->position().toPoint();
    const QPoint grid(point.x() / pitch, point.y() / pitch);
    const QPoint cell(point.x() % pitch / m_cellSize, point.y() % pitch / m_cellSize);
    if (grid.x() < m_gridsAcross && cell.x() < m_side && cell.y() < m_side) {
        m_cursor = grid * m_side + cell;
        toggleAtCursor();
    }
}

void ShapesField::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: m_cursor.rx() = std::max(0, m_cursor.x() - 1); break;
    case Qt::Key_Up: m_cursor.ry() = std::max(0, m_cursor.y() - 1); break;
    case Qt::Key_Right: m_cursor.rx() = std::min(m_gridsAcross * m_side - 1, m_cursor.x() + 1); break;
    case Qt::Key_Down:
        m_cursor.ry() = std::min(((gridCount() - 1) / m_gridsAcross + 1) * m_side - 1, m_cursor.y() + 1);
        break;
    case Qt::Key_Space:
    case Qt::Key_Return: toggleAtCursor(); break;
    default: QWidget::keyPressEvent(event);
    }
    update();
}

void ShapesField::toggleAtCursor()
{
    const int index = m_cursor.y() / m_side * m_gridsAcross + m_cursor.x() / m_side;
    if (index >= gridCount())
        return;
    const QPoint cell(m_cursor.x() % m_side, m_cursor.y() % m_side);
    SymbolGrid shape = m_shapes.value(index).section({0, 0, m_side, m_side});
    shape.set(cell, shape.at(cell) == filled ? emptySymbol : filled);
    QList<SymbolGrid> shapes = m_shapes;
    shapes.resize(std::max<qsizetype>(shapes.size(), index + 1));
    // Only the far margins go, so that the shape does not jump under the pointer.
    if (const QRect content = shape.content(); content.isEmpty())
        shapes.removeAt(index);
    else
        shapes[index] = shape.section({QPoint(), content.bottomRight()});
    if (!shapes.isEmpty())
        emit edited(shapes);
}

} // namespace tilecade
