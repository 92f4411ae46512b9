#include "canvas/findings_painter.h"

#include "canvas/overlay_painter.h"
#include "canvas/route_painter.h"
#include "ui/colors.h"

#include <QPainter>
#include <QPainterPath>

namespace tilecade {

QColor highlightColor(Highlight::Kind kind)
{
    switch (kind) {
    case Highlight::Kind::Blockers: return colors::bad;
    case Highlight::Kind::Trap: return {0xc7, 0x8b, 0xff};
    case Highlight::Kind::Repair: return colors::good;
    case Highlight::Kind::Move: return routeColor(Leeway::Tight);
    case Highlight::Kind::None: break;
    }
    return colors::muted;
}

FindingsPainter::FindingsPainter(QPainter& painter, const Viewport& view, double pixelRatio,
                                 const Spotlight& spotlight, bool showsAll)
    : m_painter(&painter), m_view(view), m_ratio(pixelRatio), m_judgement(spotlight.judgement()),
      m_shown(&spotlight.shown()), m_showsAll(showsAll)
{}

Highlight FindingsPainter::standingBlockers() const
{
    if (!m_showsAll || !m_judgement || !m_judgement->blockers || m_shown->kind == Highlight::Kind::Blockers)
        return {};
    return Highlight::of(*m_judgement->blockers);
}

void FindingsPainter::places() const
{
    if (!m_judgement)
        return;
    const Solution& solution = m_judgement->solution;
    OverlayPainter(*m_painter, m_view, m_ratio)
        .rings(solution.unreached, solution.verdict == Verdict::Unwinnable ? colors::bad : colors::accent);
    Highlight blockers = standingBlockers();
    blockers.goals.clear();
    blockers.cells.removeIf(
        [this](QPoint cell) { return !m_shown->edits.isEmpty() && m_shown->cells.contains(cell); });
    m_painter->setOpacity(m_shown->isEmpty() ? 1 : 0.55);
    place(blockers, 2);
    if (m_showsAll && m_judgement->traps)
        place({.kind = Highlight::Kind::Trap, .cells = m_judgement->traps->cells}, 1.5);
    m_painter->setOpacity(1);
    place(*m_shown, 3);
}

void FindingsPainter::place(const Highlight& highlight, double outlineWidth) const
{
    if (highlight.isEmpty())
        return;
    OverlayPainter overlay(*m_painter, m_view, m_ratio);
    const QColor color = highlightColor(highlight.kind);
    if (highlight.kind == Highlight::Kind::Move) {
        overlay.halo(highlight.spot, Qt::white);
    } else if (highlight.kind == Highlight::Kind::Repair) {
        // Where the cells are too small for their art, this is all that shows of the repair.
        overlay.tint(highlight.cells,
                     colors::withAlpha(color, m_view.cellSize < GridPainter::smallestCell ? 255 : 40));
    } else {
        overlay.stripes(highlight.cells, color);
    }
    overlay.outline(highlight.cells, color, outlineWidth);
    overlay.rings(highlight.goals, Qt::white);
}

void FindingsPainter::captions(std::optional<QPoint> cursor) const
{
    const Highlight blockers = standingBlockers();
    const QRect shown = m_shown->bounds();
    const QRect blocked = blockers.bounds();
    const bool areClose = shown.adjusted(-8, -4, 8, 4).intersects(blocked) && !shown.isEmpty();
    const QRect both = shown | blocked;
    const bool hasRoomForBoth = m_view.toPixels(QRectF(both)).top() > 80 * m_ratio &&
                                m_view.toPixels(QRectF(both)).bottom() < m_view.size.height() - 50 * m_ratio;
    if (shown.isEmpty() || hasRoomForBoth)
        caption(blockers, areClose ? both : blocked, Side::Above, cursor);
    // The number of a move stands above it.
    const bool goesBelow = areClose || m_shown->kind == Highlight::Kind::Move;
    caption(*m_shown, areClose && hasRoomForBoth ? both : shown, goesBelow ? Side::Below : Side::Above,
            cursor);
}

void FindingsPainter::caption(const Highlight& highlight, QRect keptClear, Side side,
                              std::optional<QPoint> cursor) const
{
    const QRectF window({}, m_view.size);
    const QRectF target = m_view.toPixels(QRectF(highlight.bounds())) & window;
    if (highlight.caption.isEmpty() || target.isEmpty())
        return;
    const double padding = 9 * m_ratio;
    const double tail = 8 * m_ratio;
    QFont font = m_painter->font();
    font.setPixelSize(qRound(13 * m_ratio));
    font.setWeight(QFont::DemiBold);
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QSizeF text =
        QFontMetricsF(font).boundingRect({0, 0, 270 * m_ratio, 0}, flags, highlight.caption).size();
    QRectF box({}, text + QSizeF(2.4 * padding, 1.4 * padding));

    const QRectF clear = m_view.toPixels(QRectF(keptClear)).adjusted(0, -1.6 * tail, 0, 1.6 * tail);
    const bool fitsAbove = clear.top() >= box.height();
    const bool fitsBelow = clear.bottom() + box.height() <= window.height();
    const bool isAbove = side == Side::Above ? fitsAbove || !fitsBelow : fitsAbove && !fitsBelow;
    const auto within = [&](double start, double length, double room) {
        return std::round(std::max(2 * m_ratio, std::min(start, room - length - 2 * m_ratio)));
    };
    box.moveTo(within(target.center().x() - box.width() / 2, box.width(), window.width()),
               within(isAbove ? clear.top() - box.height() : clear.bottom(), box.height(), window.height()));
    if (cursor && m_view.toPixels(QRectF(*cursor, QSizeF(1, 1))).intersects(box))
        return;

    const double tipX =
        std::max(box.left() + 2 * tail, std::min(target.center().x(), box.right() - 2 * tail));
    const double baseY = isAbove ? box.bottom() - 1 : box.top() + 1;
    QPainterPath pointer;
    pointer.addPolygon(
        QPolygonF{{tipX - tail, baseY}, {tipX, baseY + (isAbove ? tail : -tail)}, {tipX + tail, baseY}});
    QPainterPath bubble;
    bubble.addRoundedRect(box, padding, padding);
    m_painter->save();
    m_painter->setRenderHint(QPainter::Antialiasing);
    m_painter->setPen(
        QPen(highlightColor(highlight.kind), 2 * m_ratio, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter->setBrush(colors::withAlpha(colors::night, 240));
    m_painter->drawPath(bubble.united(pointer));
    m_painter->setFont(font);
    m_painter->setPen(colors::text);
    m_painter->drawText(box.adjusted(padding, 0, -padding, 0), flags, highlight.caption);
    m_painter->restore();
}

} // namespace tilecade
