#include "canvas/route_painter.h"

#include "canvas/overlay_painter.h"
#include "ui/colors.h"

#include <QPainter>

namespace tilecade {
namespace {

constexpr double casingWidth = 1.5;
constexpr double discRadius = 9;

/// A tight stretch is thicker too, so that it does not rest on colour alone.
double lineWidthOf(Leeway leeway)
{
    return leeway == Leeway::Tight ? 4.2 : leeway == Leeway::Narrow ? 3.2 : 2.4;
}

QPen routePen(const QColor& color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

QColor routeColor(Leeway leeway, int player)
{
    switch (leeway) {
    case Leeway::Tight: return {0xff, 0x4f, 0x7b};
    case Leeway::Narrow: return colors::accent;
    default: return player % 2 == 0 ? QColor(Qt::white) : QColor(0x5c, 0xd0, 0xff);
    }
}

void paintNumberDisc(QPainter& painter, QPointF centre, double radius, int number, const QColor& color)
{
    const QString text = QString::number(number);
    const double halfWidth = radius * std::max(1.0, 0.4 * static_cast<double>(text.size() + 1));
    const QRectF disc(centre.x() - halfWidth, centre.y() - radius, 2 * halfWidth, 2 * radius);
    QFont font = painter.font();
    font.setPixelSize(qRound(1.25 * radius));
    font.setWeight(QFont::ExtraBold);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors::night, radius / 5));
    painter.setBrush(color);
    painter.drawRoundedRect(disc, radius, radius);
    painter.setFont(font);
    painter.drawText(disc, Qt::AlignCenter, text);
    painter.restore();
}

RoutePainter::RoutePainter(QPainter& painter, const Viewport& view, double pixelRatio)
    : m_painter(&painter), m_view(view), m_ratio(pixelRatio),
      m_weight(std::clamp(view.cellSize / 18, 0.65 * pixelRatio, 1.15 * pixelRatio))
{}

QList<RoutePainter::Piece> RoutePainter::piecesInSight(const TracedRoute& route) const
{
    constexpr int longestPiece = 48; // Stroking is slow for long lines.
    const QRectF inSight = QRectF({}, m_view.size).adjusted(-8, -8, 8, 8);
    QList<Piece> pieces;
    for (const TracedRoute::Stretch& stretch : route.stretches) {
        QPolygonF points;
        for (const QPointF& point : stretch.points) {
            const QPointF pixel = m_view.toPixels(point);
            const bool isLast = &point == &stretch.points.last();
            if (points.isEmpty() || isLast || (pixel - points.last()).manhattanLength() > 4 * m_ratio)
                points.append(pixel);
            if (points.size() < longestPiece && !isLast)
                continue;
            if (points.boundingRect().adjusted(-1, -1, 1, 1).intersects(inSight))
                pieces.append(
                    {points, routeColor(stretch.leeway, stretch.player), lineWidthOf(stretch.leeway)});
            points = QPolygonF{pixel};
        }
    }
    std::ranges::stable_sort(pieces, {}, &Piece::width); // What is tight lies on top.
    return pieces;
}

void RoutePainter::lines(const TracedRoute& route, const std::function<bool()>& isCancelled) const
{
    const QList<Piece> pieces = piecesInSight(route);
    m_painter->save();
    m_painter->setRenderHint(QPainter::Antialiasing);
    for (const bool isCasing : {true, false}) {
        for (auto piece = pieces.begin(); piece != pieces.end() && !isCancelled(); ++piece) {
            m_painter->setPen(isCasing ? routePen(colors::night, (piece->width + 2 * casingWidth) * m_weight)
                                       : routePen(piece->color, piece->width * m_weight));
            m_painter->drawPolyline(piece->points);
        }
    }
    if (!isCancelled())
        arrows(route);
    m_painter->restore();
}

void RoutePainter::arrows(const TracedRoute& route) const
{
    constexpr int mostArrows = 2000;
    const double spacing = std::max(4.0, 72 * m_ratio / m_view.cellSize);
    const QRectF inSight = m_view.visibleArea();
    const double size = 5.5 * m_weight;
    m_painter->setPen(routePen(colors::night, casingWidth * m_weight));
    double travelled = spacing / 2;
    int drawn = 0;
    for (const TracedRoute::Stretch& stretch : route.stretches) {
        m_painter->setBrush(routeColor(stretch.leeway, stretch.player));
        for (qsizetype index = 1; index < stretch.points.size() && drawn < mostArrows; ++index) {
            const QLineF step(stretch.points[index - 1], stretch.points[index]);
            travelled += step.length();
            if (travelled < spacing)
                continue;
            travelled = 0;
            if (!inSight.contains(step.p2()))
                continue;
            const QPointF along = (step.p2() - step.p1()) * size / step.length();
            const QPointF across(-along.y(), along.x());
            const QPointF at = m_view.toPixels(step.p2());
            m_painter->drawPolygon(QPolygonF{at + 1.3 * along, at - along + 1.1 * across, at - 0.55 * along,
                                             at - along - 1.1 * across});
            ++drawn;
        }
    }
}

void RoutePainter::tightMoves(const TracedRoute& route) const
{
    constexpr int mostDiscs = 200;
    const QRectF inSight = m_view.visibleArea();
    const double radius = discRadius * m_ratio;
    QList<QPointF> discs;
    const auto isTaken = [&](QPointF place) {
        return std::ranges::any_of(discs,
                                   [&](QPointF disc) { return QLineF(disc, place).length() < 2 * radius; });
    };
    for (int index = 0; index < route.tightMoves.size() && discs.size() < mostDiscs; ++index) {
        if (!inSight.contains(route.tightMoves[index].at))
            continue;
        // Like a pin: the disc stands above the player's head, and clear of other discs.
        const QPointF foot = m_view.toPixels(route.tightMoves[index].at);
        QPointF head = foot - QPointF(0, 0.9 * m_view.cellSize + radius);
        for (int lift = 0; lift < 3 && isTaken(head); ++lift)
            head.ry() -= 2 * radius;
        discs.append(head);
        m_painter->save();
        m_painter->setRenderHint(QPainter::Antialiasing);
        m_painter->setPen(routePen(colors::night, 1.5 * m_ratio));
        m_painter->setBrush(routeColor(Leeway::Tight));
        const QPointF side(0.6 * radius, 0);
        m_painter->drawPolygon(QPolygonF{head - side, foot, head + side});
        m_painter->restore();
        paintNumberDisc(*m_painter, head, radius, index + 1, routeColor(Leeway::Tight));
    }
}

void RoutePainter::marks(const TracedRoute& route, int tick, const SymbolGrid& rows,
                         const GridPainter& art) const
{
    const auto [first, end] = route.marksAhead(tick);
    OverlayPainter overlay(*m_painter, m_view, m_ratio);
    for (int index = end - 1; index >= first; --index) {
        const RouteMark& mark = route.marks[index];
        if (mark.cells.isEmpty())
            continue;
        const QColor color = index == first ? colors::accent : QColor(Qt::white);
        Patch patch;
        for (const QPoint cell : mark.cells)
            patch.append({cell, 1, mark.symbol});
        overlay.preview(patch, rows, art);
        // A lone cell has its number at the corner, so that what stands in it shows.
        const bool isLone = mark.cells.size() == 1;
        if (!isLone)
            overlay.outline(mark.cells, color, 2);
        const QPointF at = mark.cells[mark.cells.size() / 2] + (isLone ? QPointF(1, 0) : QPointF(0.5, 0.5));
        paintNumberDisc(*m_painter, m_view.toPixels(at), discRadius * m_ratio, index + 1, color);
    }
}

} // namespace tilecade
