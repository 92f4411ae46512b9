#include "play/player_marker.h"

#include "ui/colors.h"

#include <QPainter>

namespace tilecade {

void PlayerMarker::paint(QPainter& painter, const Viewport& view) const
{
    const QRectF box = view.toPixels(figure);
    const double radius = 0.5 * box.height() + 0.2 * view.cellSize;
    const double unit = std::max(view.cellSize, view.size.height() / 18.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [color, width] : {std::pair(colors::night, 0.16), {colors::accent, 0.09}}) {
        painter.setPen(QPen(color, width * unit));
        painter.drawEllipse(box.center(), radius, radius);
    }

    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(0.42 * unit));
    painter.setFont(font);
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(label) + 0.45 * unit, 0.62 * unit);
    const double offset = radius + 0.3 * unit;
    tag.moveCenter(box.center() + QPointF(0, box.center().y() > offset + tag.height() ? -offset : offset));
    painter.setPen(QPen(colors::night, 0.05 * unit));
    painter.setBrush(colors::accent);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.drawText(tag, Qt::AlignCenter, label);
    painter.restore();
}

} // namespace tilecade
