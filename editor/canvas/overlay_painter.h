#pragma once

#include "document/patch.h"
#include "render/grid_painter.h"
#include "replay/replay.h"

namespace tilecade {

/// Draws what the editor shows on top of a level. The QPainter works in device pixels.
class OverlayPainter {
public:
    /// `pixelRatio` keeps lines equally thick on every screen.
    OverlayPainter(QPainter& painter, const Viewport& view, double pixelRatio);

    void grid(QRect bounds, const QColor& sky);
    void frame(QRect cells, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void selection(QRect cells);
    void preview(const Patch& patch, const SymbolGrid& rows, const GridPainter& art);
    void area(const CellMap<bool>& cells, const QColor& color);
    void paths(const QList<Path>& lines, const QColor& color, Qt::PenStyle style);
    /// An outline shows only for the piece at the cursor, and a link is strong only then.
    void guides(const QList<PieceGuide>& guides, const Theme& theme, std::optional<QPoint> cursor);
    void rings(const QList<QPoint>& cells, const QColor& color);
    void cross(QPointF at, const QColor& color);
    /// Round a point between cells.
    void halo(QPointF at, const QColor& color);
    /// A line round each group of cells.
    void outline(const QList<QPoint>& cells, const QColor& color, double width);
    void stripes(const QList<QPoint>& cells, const QColor& color);
    void tint(const QList<QPoint>& cells, const QColor& color);

private:
    /// Light on a dark edge, to show on any backdrop.
    template <typename Draw>
    void outlined(const QColor& color, double width, Qt::PenStyle style, Draw draw);

    /// No more than can be drawn in a frame.
    QList<QPoint> cellsInSight(const QList<QPoint>& cells) const;

    QPainter* m_painter;
    Viewport m_view;
    double m_ratio;
};

} // namespace tilecade
