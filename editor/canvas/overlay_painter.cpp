#include "canvas/overlay_painter.h"

#include "ui/colors.h"

#include <QPainter>
#include <QSet>

namespace tilecade {

namespace {

/// Rounds each edge by itself, so that rectangles that meet neither overlap nor part.
QRect wholePixels(const QRectF& area)
{
    return {area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(1, 1)};
}

/// Dotting a line takes as long out of sight as in it.
QLineF clipped(const QLineF& line, const QRectF& area)
{
    double from = 0;
    double to = 1;
    for (const auto& [start, step, low, high] : {std::tuple(line.x1(), line.dx(), area.left(), area.right()),
                                                 {line.y1(), line.dy(), area.top(), area.bottom()}}) {
        if (step != 0) {
            from = std::max(from, ((step > 0 ? low : high) - start) / step);
            to = std::min(to, ((step > 0 ? high : low) - start) / step);
        }
    }
    return {line.pointAt(from), line.pointAt(std::max(from, to))};
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const Viewport& view, double pixelRatio)
    : m_painter(&painter), m_view(view), m_ratio(pixelRatio)
{}

template <typename Draw>
void OverlayPainter::outlined(const QColor& color, double width, Qt::PenStyle style, Draw draw)
{
    m_painter->save();
    m_painter->setRenderHint(QPainter::Antialiasing);
    m_painter->setBrush(Qt::NoBrush);
    const int edgeAlpha = style == Qt::SolidLine ? 150 : 70;
    m_painter->setPen(QPen(colors::withAlpha(colors::night, edgeAlpha), (width + 2) * m_ratio, Qt::SolidLine,
                           Qt::RoundCap, Qt::RoundJoin));
    draw();
    m_painter->setPen(QPen(color, width * m_ratio, style, Qt::RoundCap, Qt::RoundJoin));
    draw();
    m_painter->restore();
}

void OverlayPainter::grid(QRect bounds, const QColor& sky)
{
    const QRect cells = m_view.visibleCells() & bounds;
    const QRect pixels = m_view.toPixels(QRectF(cells)).toRect();
    const int size = static_cast<int>(m_view.cellSize);
    const QColor ink = sky.lightness() > 128 ? QColor(20, 18, 38, 34) : QColor(255, 255, 255, 26);
    if (cells.isEmpty())
        return;
    // One row of cells, repeated: blending tall thin lines one by one takes several times as long.
    QImage row(pixels.width(), size, QImage::Format_ARGB32_Premultiplied);
    row.fill(Qt::transparent);
    QPainter lines(&row);
    lines.fillRect(0, 0, row.width(), 1, ink);
    for (int x = 0; x < row.width(); x += size)
        lines.fillRect(x, 1, 1, size, ink);
    lines.end();
    for (int y = pixels.top(); y < pixels.bottom(); y += size)
        m_painter->drawImage(pixels.left(), y, row);
}

void OverlayPainter::frame(QRect cells, const QColor& color, Qt::PenStyle style)
{
    const QRectF inSight = QRectF(cells) & m_view.visibleArea().adjusted(-8, -8, 8, 8);
    if (!inSight.isEmpty())
        outlined(color, 1.5, style, [&] { m_painter->drawRect(m_view.toPixels(inSight)); });
}

void OverlayPainter::selection(QRect cells)
{
    m_painter->fillRect(m_view.toPixels(QRectF(cells)), colors::withAlpha(colors::accent, 50));
    frame(cells, colors::accent, Qt::DashLine);
}

void OverlayPainter::preview(const Patch& patch, const SymbolGrid& rows, const GridPainter& art)
{
    const QRect inSight = m_view.visibleCells() & rows.bounds();
    const bool hasArt = m_view.cellSize >= GridPainter::smallestCell;
    QRect covered;
    for (const CellRun& run : patch)
        covered |= run.rect() & inSight;
    // With an empty border, so that the shape is drawn with its own edges.
    const QRect window = covered.adjusted(-1, -1, 1, 1);
    SymbolGrid ghost(hasArt ? window.size() : QSize(0, 0));
    for (const CellRun& run : patch) {
        const QRect cells = run.rect() & inSight;
        if (cells.isEmpty())
            continue;
        const QColor tint = run.symbol == emptySymbol ? colors::bad : art.theme().color(run.symbol);
        if (!hasArt || run.symbol == emptySymbol)
            m_painter->fillRect(wholePixels(m_view.toPixels(QRectF(cells))), colors::withAlpha(tint, 110));
        for (QPoint cell = cells.topLeft(); hasArt && cell.x() <= cells.right(); ++cell.rx())
            ghost.set(cell - window.topLeft(), run.symbol);
    }
    if (!hasArt)
        return;
    const Viewport shifted{m_view.size, m_view.cellSize,
                           m_view.toPixels(QPointF(window.topLeft())).toPoint()};
    m_painter->setOpacity(0.6);
    art.paintTerrain(*m_painter, ghost, shifted, 0, GridPainter::Outside::Hidden);
    art.paintMarkers(*m_painter, ghost, shifted);
    m_painter->setOpacity(1);
}

void OverlayPainter::area(const CellMap<bool>& cells, const QColor& color)
{
    const QRect inSight = m_view.visibleCells() & QRect({}, cells.size());
    if (inSight.isEmpty())
        return;
    QImage mask(inSight.size(), QImage::Format_ARGB32_Premultiplied);
    const QRgb tint = qPremultiply(color.rgba());
    for (int y = 0; y < mask.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(mask.scanLine(y));
        for (int x = 0; x < mask.width(); ++x)
            line[x] = cells[inSight.topLeft() + QPoint(x, y)] ? tint : 0;
    }
    m_painter->drawImage(m_view.toPixels(QRectF(inSight)), mask);
}

void OverlayPainter::paths(const QList<Path>& lines, const QColor& color, Qt::PenStyle style)
{
    const QRectF inSight = m_view.visibleArea().adjusted(-1, -1, 1, 1);
    const auto pinned = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), inSight.left(), inSight.right()),
                       std::clamp(point.y(), inSight.top(), inSight.bottom()));
    };
    // Stroking is slow for long or crowded lines: what is out of sight is pressed onto the border, points
    // closer than a few pixels are joined, and each line is cut into short pieces.
    constexpr int longestPiece = 48;
    QList<QPolygonF> pieces;
    for (const Path& line : lines) {
        QPolygonF piece;
        for (const QPointF& point : line) {
            const QPointF pixel = m_view.toPixels(pinned(point));
            if (piece.isEmpty() || (pixel - piece.last()).manhattanLength() > 4 * m_ratio)
                piece.append(pixel);
            if (piece.size() == longestPiece)
                pieces.append(std::exchange(piece, {pixel}));
        }
        if (piece.size() > 1 &&
            piece.boundingRect().adjusted(-1, -1, 1, 1).intersects(QRectF({}, m_view.size)))
            pieces.append(piece);
    }
    outlined(color, 2, style, [&] {
        for (const QPolygonF& piece : std::as_const(pieces))
            m_painter->drawPolyline(piece);
    });
}

void OverlayPainter::guides(const QList<PieceGuide>& guides, const Theme& theme, std::optional<QPoint> cursor)
{
    using Kind = PieceGuide::Kind;
    constexpr int mostGuides = 300;
    const QRectF inSight = m_view.visibleArea().adjusted(-1, -1, 1, 1);
    const auto isAtCursor = [&](QPointF point, double reach) {
        return cursor && QLineF(point, middleOf(*cursor).toPointF()).length() <= reach;
    };
    int drawn = 0;
    for (auto guide = guides.begin(); guide != guides.end() && drawn < mostGuides; ++guide) {
        const QRectF bounds = QPolygonF(guide->path).boundingRect().adjusted(-0.01, -0.01, 0.01, 0.01);
        if (!bounds.intersects(inSight) || (guide->kind == Kind::Outline && guide->cell != cursor))
            continue;
        ++drawn;
        const QColor color = theme.color(guide->symbol).lighter(125);
        if (guide->kind == Kind::Outline)
            paths({guide->path}, Qt::white, Qt::SolidLine);
        else if (guide->kind == Kind::Track)
            paths({guide->path}, color, Qt::DashLine);
        if (guide->kind != Kind::Link)
            continue;
        const QLineF line(guide->path.first(), guide->path.last());
        const bool isStrong = isAtCursor(line.p1(), 0.6) || isAtCursor(line.p2(), 1.1);
        m_painter->setOpacity(isStrong ? 1 : 0.65);
        const QLineF shown = clipped(line, inSight);
        outlined(color, isStrong ? 3 : 2, isStrong ? Qt::SolidLine : Qt::DotLine,
                 [&] { m_painter->drawLine(m_view.toPixels(shown.p1()), m_view.toPixels(shown.p2())); });
        m_painter->setOpacity(1);
    }
}

void OverlayPainter::rings(const QList<QPoint>& cells, const QColor& color)
{
    constexpr int mostRings = 400;
    const QRect inSight = m_view.visibleCells();
    const double radius = std::max(0.62 * m_view.cellSize, 5 * m_ratio);
    outlined(color, 2.5, Qt::SolidLine, [&] {
        int drawn = 0;
        for (const QPoint cell : cells) {
            if (inSight.contains(cell) && drawn++ < mostRings)
                m_painter->drawEllipse(m_view.toPixels(cell + QPointF(0.5, 0.42)), radius, radius);
        }
    });
}

void OverlayPainter::halo(QPointF at, const QColor& color)
{
    const double radius = std::max(1.1 * m_view.cellSize, 14 * m_ratio);
    outlined(color, 2.5, Qt::SolidLine, [&] { m_painter->drawEllipse(m_view.toPixels(at), radius, radius); });
}

QList<QPoint> OverlayPainter::cellsInSight(const QList<QPoint>& cells) const
{
    constexpr int mostCells = 1500;
    const QRect inSight = m_view.visibleCells().adjusted(-1, -1, 1, 1);
    QList<QPoint> shown;
    for (auto cell = cells.begin(); cell != cells.end() && shown.size() < mostCells; ++cell) {
        if (inSight.contains(*cell))
            shown.append(*cell);
    }
    return shown;
}

void OverlayPainter::outline(const QList<QPoint>& cells, const QColor& color, double width)
{
    const QList<QPoint> shown = cellsInSight(cells);
    const QSet<QPoint> inside(shown.begin(), shown.end());
    QList<QLineF> edges;
    for (const QPoint cell : shown) {
        for (const QPoint side : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            const QPointF middle = cell + QPointF(side + QPoint(1, 1)) / 2;
            const QPointF half = QPointF(side.transposed()) / 2;
            if (!inside.contains(cell + side))
                edges.append({m_view.toPixels(middle - half), m_view.toPixels(middle + half)});
        }
    }
    outlined(color, width, Qt::SolidLine, [&] { m_painter->drawLines(edges); });
}

void OverlayPainter::stripes(const QList<QPoint>& cells, const QColor& color)
{
    if (cells.isEmpty())
        return;
    // Light and dark in turn, so that one of them shows on any tile.
    const int pitch = qRound(10 * m_ratio);
    QImage tile(pitch, pitch, QImage::Format_ARGB32_Premultiplied);
    tile.fill(colors::withAlpha(colors::night, 90));
    QPainter lines(&tile);
    lines.setRenderHint(QPainter::Antialiasing);
    lines.setPen(QPen(colors::withAlpha(color, 210), pitch / 4.0));
    for (const int shift : {0, pitch, 2 * pitch})
        lines.drawLine(shift + pitch, -pitch, shift - 2 * pitch, 2 * pitch);
    lines.end();
    const QBrush brush(tile);
    for (const QPoint cell : cellsInSight(cells))
        m_painter->fillRect(wholePixels(m_view.toPixels(QRectF(cell, QSizeF(1, 1)))), brush);
}

void OverlayPainter::tint(const QList<QPoint>& cells, const QColor& color)
{
    for (const QPoint cell : cellsInSight(cells))
        m_painter->fillRect(wholePixels(m_view.toPixels(QRectF(cell, QSizeF(1, 1)))), color);
}

void OverlayPainter::cross(QPointF at, const QColor& color)
{
    const QPointF centre = m_view.toPixels(at);
    const double arm = std::max(0.28 * m_view.cellSize, 4 * m_ratio);
    outlined(color, 3.5, Qt::SolidLine, [&] {
        m_painter->drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
        m_painter->drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
    });
}

} // namespace tilecade
