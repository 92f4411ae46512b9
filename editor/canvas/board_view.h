#pragma once

#include "render/viewport.h"

#include <QAbstractScrollArea>

#include <optional>

namespace tilecade {

/// A scroll area that zooms and pans over a board, in whole device pixels.
class BoardView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The zoom and the scroll position.
    struct Placement {
        double cellSize = 32;
        QPoint origin;
        bool isFitted = true;
    };

    explicit BoardView(QWidget* parent = nullptr);

    Viewport view() const;
    /// Cells of 32 logical pixels are 100.
    int zoomPercent() const;
    /// Between the viewport's logical pixels and cells.
    QPoint cellAt(QPointF position) const;
    QPointF centreOf(QPoint cell) const;

    /// By steps, about the middle or about a point of the viewport.
    void zoomBy(int steps, std::optional<QPointF> around = std::nullopt);
    /// The board stays fitted through resizes until the next zoom or pan.
    void fit();
    void panBy(QPointF logicalPixels);
    void centreOn(QPointF cells);
    /// Scrolls if none of the area is in sight.
    void reveal(QRect cells);
    /// Zooms in where the cells are too small to study, and scrolls unless all of the area is in sight.
    void showCloseUp(QRect cells);

signals:
    void viewChanged();

protected:
    void setBoardSize(QSize size);
    Placement placement() const;
    void restore(Placement placement);

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    double fittingCellSize() const;
    void place(double cellSize, QPointF origin);

    QSize m_board{0, 0};
    double m_cellSize = 32;
    QPoint m_origin;
    bool m_isFitted = true;
    /// Until the next zoom or pan. The board and the widget may get their sizes only after restore().
    std::optional<Placement> m_restored;
    bool m_isPlacing = false;
    int m_wheelRemainder = 0;
};

} // namespace tilecade
