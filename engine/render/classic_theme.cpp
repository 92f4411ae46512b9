#include "render/classic_theme.h"

#include "platformer/coin.h"
#include "platformer/player.h"
#include "platformer/symbols.h"

#include <QPainter>

namespace tilecade {

constexpr int classicMeltFrames = 30;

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
}

} // namespace tilecade
