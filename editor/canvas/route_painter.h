#pragma once

#include "analysis/traced_route.h"
#include "render/grid_painter.h"

namespace tilecade {

/// Where a route forgives, its colour tells the players apart.
QColor routeColor(Leeway leeway, int player = 0);

/// A disc with a number in it. `radius` is in the painter's units.
void paintNumberDisc(QPainter& painter, QPointF centre, double radius, int number, const QColor& color);

/// Draws a winning route on top of a level. The QPainter works in device pixels.
class RoutePainter {
public:
    RoutePainter(QPainter& painter, const Viewport& view, double pixelRatio);

    /// With arrows, in a dark casing that sets them off from any theme.
    void lines(const TracedRoute& route, const std::function<bool()>& isCancelled) const;
    void tightMoves(const TracedRoute& route) const;
    /// Those that come next after a tick.
    void marks(const TracedRoute& route, int tick, const SymbolGrid& rows, const GridPainter& art) const;

private:
    /// A short part of a stretch, in pixels.
    struct Piece {
        QPolygonF points;
        QColor color;
        double width = 0;
    };

    QList<Piece> piecesInSight(const TracedRoute& route) const;
    void arrows(const TracedRoute& route) const;

    QPainter* m_painter;
    Viewport m_view;
    double m_ratio;
    /// Pixels for each unit of a line's width, fewer where the cells are small.
    double m_weight;
};

} // namespace tilecade
