#include "platformer/view/classic_theme.h"

#include "platformer/coin.h"
#include "platformer/player.h"
#include "platformer/symbols.h"

#include <QPainter>

namespace tilecade {

namespace {

constexpr int classicMeltFrames = 30;

/// Red and the sky's blue are almost the same grey, so hazards have teeth and coins a ring.
void paintClassicMark(QPainter& painter, Symbol symbol, const QRectF& box)
{
    painter.setBrush(Qt::NoBrush);
    if (symbol == platformer::coin) {
        painter.setPen(QPen(QColor(0x9c, 0x86, 0x14), 0.06));
        painter.drawEllipse(box.center(), 0.19, 0.19);
    } else if (symbol != platformer::wall && symbol != platformer::player) {
        painter.setClipRect(box);
        painter.setPen(QPen(QColor(0x7a, 0x16, 0x16), 0.08));
        for (const double top : {0.1, 0.7})
            painter.drawPolyline(
                QPolygonF({{0, top + 0.2}, {0.25, top}, {0.5, top + 0.2}, {0.75, top}, {1, top + 0.2}}));
    }
}

} // namespace

QColor ClassicTheme::color(Symbol symbol) const
{
    switch (symbol) {
    case emptySymbol: return {0x34, 0xa6, 0xfb};
    case platformer::wall: return Qt::white;
    case platformer::coin: return {0xf1, 0xe5, 0x59};
    case platformer::player: return {0x40, 0x40, 0x40};
    default: return {0xff, 0x64, 0x64};
    }
}

Look ClassicTheme::tileLook(const Neighbours& around, QPoint /*cell*/, double /*seconds*/) const
{
    return {around.at(0, 0)};
}

Look ClassicTheme::spriteLook(const Sprite& sprite, double /*seconds*/) const
{
    return {sprite.symbol, static_cast<int>(sprite.pose), qRound(sprite.progress * classicMeltFrames)};
}

void ClassicTheme::paint(QPainter& painter, const Look& look)
{
    const Vector size = look.symbol == platformer::player ? Player::boxSize
                        : look.symbol == platformer::coin ? Coin::boxSize
                                                          : Vector(1, 1);
    QRectF box(0, 0, size.x, size.y);
    QColor fill = color(look.symbol);
    painter.setPen(Qt::NoPen);
    if (static_cast<Pose>(look.shape) == Pose::Dying) {
        fill = QColor(0xa0, 0x40, 0x40);
        box.setTop(size.y * look.frame / classicMeltFrames);
    } else if (static_cast<Pose>(look.shape) == Pose::Cheering) {
        painter.setBrush(QColor(255, 255, 255, 36));
        for (int ring = 1; ring <= 8; ++ring) {
            const double glow = ring * 0.05;
            painter.drawRoundedRect(box.adjusted(-glow, -glow, glow, glow), glow, glow);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(box, fill);
    painter.setRenderHint(QPainter::Antialiasing);
    paintClassicMark(painter, look.symbol, box);
}

} // namespace tilecade
