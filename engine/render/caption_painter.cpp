#include "render/caption_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace tilecade {

void paintCaption(QPainter& painter, const Caption& caption, const Viewport& view, const QRect& room,
                  double pixelRatio)
{
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    constexpr QColor ink(0x24, 0x1b, 0x3a);
    const QPointF tip = view.toPixels(caption.at.toPointF());
    if (caption.text.isEmpty() || tip.x() < room.left() || tip.x() > room.right())
        return;
    const double em = std::clamp(0.4 * view.cellSize, 13 * pixelRatio, 22 * pixelRatio);
    QFont font = painter.font();
    font.setPixelSize(qRound(em));
    font.setWeight(QFont::DemiBold);
    const QString text = caption.text.simplified();
    const QRectF widest(0, 0, std::min(19 * em, room.width() - 3 * em), room.height());
    QSizeF size = QFontMetricsF(font).boundingRect(widest, flags, text).size();
    const bool hasLongWord = size.width() > widest.width();
    if (hasLongWord)
        size = QFontMetricsF(font).boundingRect(widest, flags | Qt::TextWrapAnywhere, text).size();

    QRectF bubble({}, size + QSizeF(1.6 * em, em));
    bubble.moveBottomLeft({tip.x() - bubble.width() / 2, tip.y() - em / 2});
    bubble.moveLeft(
        std::max(room.left() + em / 2, std::min(bubble.left(), room.right() - bubble.width() - em / 2)));
    bubble.moveTop(std::max(bubble.top(), room.top() + em / 2));
    QPainterPath shape;
    shape.addRoundedRect(bubble, 0.6 * em, 0.6 * em);
    if (bubble.bottom() < tip.y() && tip.x() > bubble.left() + em && tip.x() < bubble.right() - em) {
        QPainterPath tail;
        tail.addPolygon(QPolygonF(
            {{tip.x() - em / 2, bubble.bottom() - 1}, tip, {tip.x() + em / 2, bubble.bottom() - 1}}));
        shape |= tail;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, em / 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xff, 0xf8, 0xea));
    painter.drawPath(shape);
    painter.setFont(font);
    painter.drawText(bubble.adjusted(0.75 * em, 0, -0.75 * em, 0),
                     hasLongWord ? flags | Qt::TextWrapAnywhere : flags, text);
    painter.restore();
}

} // namespace tilecade
