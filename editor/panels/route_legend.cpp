#include "panels/route_legend.h"

#include "canvas/route_painter.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QPainter>

namespace tilecade {

RouteLegend::RouteLegend(const Spotlight& spotlight, QWidget* parent)
    : QWidget(parent), m_spotlight(&spotlight)
{
    setAccessibleName(tr("Legend"));
    setToolTip(plainToolTip(tr("A move's window is the number of ticks on which it may come and still lead "
                               "to a win. A second has 60 ticks.")));
    setFixedHeight(18);
    connect(&spotlight, &Spotlight::routeChanged, this, qOverload<>(&QWidget::update));
}

QList<RouteLegend::Entry> RouteLegend::entries() const
{
    const TracedRoute* route = m_spotlight->route().get();
    if (!route)
        return {{tr("Without a route, the slider shows how the level moves.")}};
    if (!route->marks.isEmpty())
        return {{tr("The numbers give the order. Move the slider to see the next ones.")}};
    const int players = route->run.players();
    QList<Entry> all;
    for (int player = 0; player < players && players > 1; ++player)
        all.append({tr("Player %1").arg(player + 1), routeColor(Leeway::Wide, player)});
    if (!route->isRated)
        return players > 1 ? all : QList<Entry>{{tr("The way of the player"), routeColor(Leeway::Unrated)}};
    constexpr int tight = TimedMove::widestTightWindow;
    all.append({tr("Window in ticks:")});
    if (players == 1)
        all.append({tr("%1 or more").arg(widestNarrowWindow + 1), routeColor(Leeway::Wide)});
    all.append({tr("%1 to %2").arg(tight + 1).arg(widestNarrowWindow), routeColor(Leeway::Narrow)});
    all.append({tr("%1 or fewer").arg(tight), routeColor(Leeway::Tight)});
    return all;
}

void RouteLegend::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int sampleLength = 14;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(12);
    painter.setFont(small);
    QRect rest = rect().adjusted(2, 0, 0, 0);
    for (const auto& [text, color] : entries()) {
        if (color.isValid()) {
            const QPointF start(rest.left(), height() / 2.0);
            painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(start, start + QPointF(sampleLength, 0));
            rest.adjust(sampleLength + 7, 0, 0, 0);
        }
        painter.setPen(colors::muted);
        painter.drawText(rest, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, rest.width()));
        rest.adjust(painter.fontMetrics().horizontalAdvance(text) + 13, 0, 0, 0);
    }
}

} // namespace tilecade
