#include "achievements/badge.h"

#include "achievements/achievement.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

namespace tilecade {
namespace {

QPolygonF hexagonAround(QPointF centre, double radius)
{
    QPolygonF corners;
    for (int degrees = 30; degrees < 360; degrees += 60)
        corners.append(centre + QLineF::fromPolar(radius, degrees).p2());
    return corners;
}

QPixmap emblemPixmap(const QString& name, int pixels, bool isInColor)
{
    const QString key = QStringLiteral("emblem %1 %2 %3").arg(name).arg(pixels).arg(isInColor);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    QImage image = namedIcon(name).pixmap(QSize(pixels, pixels), 1).toImage();
    if (!isInColor) {
        const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
        image = image.convertToFormat(QImage::Format_Grayscale8);
        image.setAlphaChannel(alpha);
    }
    pixmap = QPixmap::fromImage(image);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

QColor badgeColor(const Achievement& achievement)
{
    static constexpr std::array palette{QColor(0x4f, 0xa8, 0xff), colors::good, QColor(0xb8, 0x8c, 0xff),
                                        QColor(0xff, 0x92, 0x4a), QColor(0x35, 0xd0, 0xd0)};
    if (achievement.game.isEmpty())
        return {0xff, 0x7e, 0xb6};
    QStringList games;
    for (const Achievement& other : achievements()) {
        if (!other.game.isEmpty() && !games.contains(other.game))
            games.append(other.game);
    }
    return palette.at(games.indexOf(achievement.game) % palette.size());
}

void paintBadge(QPainter& painter, const QRect& area, const Achievement& achievement, bool isEarned)
{
    const QPointF centre = QRectF(area).center();
    const double radius = area.width() / 2.0 - 2;
    const QColor color = isEarned ? badgeColor(achievement) : colors::raised;
    QLinearGradient face(area.topLeft(), area.bottomLeft());
    face.setColorAt(0, color);
    face.setColorAt(1, color.darker(190));
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(
        QPen(isEarned ? colors::accent : colors::line, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(face);
    painter.drawPolygon(hexagonAround(centre, radius));

    const int margin = area.width() / 5;
    const QRect inside = area.adjusted(margin, margin, -margin, -margin);
    const int pixels = qCeil(inside.width() * painter.device()->devicePixelRatioF());
    painter.setOpacity(isEarned ? 1 : 0.55);
    painter.drawPixmap(inside, emblemPixmap(achievement.emblem, pixels, isEarned));
    painter.restore();
    if (const int side = area.width() / 3; !isEarned)
        namedIcon("padlock").paint(&painter, area.right() - side, area.bottom() - side, side, side);
}

} // namespace tilecade
