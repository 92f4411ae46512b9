#pragma once

#include "core/symbol_grid.h"

#include <QWidget>

namespace tilecade {

/// A set of shapes on small grids. A click, or the arrows and Space, turns a cell on or off. The last grid
/// is empty and starts a new shape, and a shape goes with its last cell.
class ShapesField : public QWidget {
    Q_OBJECT

public:
    static constexpr Symbol filled = U'x';

    explicit ShapesField(QWidget* parent = nullptr);

    void setShapes(const QList<SymbolGrid>& shapes);
    QRect cellRect(int shape, QPoint cell) const;

signals:
    void edited(const QList<SymbolGrid>& shapes);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int gridCount() const;
    void toggleAtCursor();

    QList<SymbolGrid> m_shapes;
    int m_side = 0;
    int m_cellSize = 0;
    int m_gridsAcross = 1;
    /// In cells, over all the grids as one.
    QPoint m_cursor;
};

} // namespace tilecade
