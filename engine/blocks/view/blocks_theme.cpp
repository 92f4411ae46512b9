#include "blocks/view/blocks_theme.h"

#include "blocks/blocks_game.h"

#include <QPainter>

namespace tilecade {
namespace {

QColor figureColor(int variant)
{
    constexpr std::array<QRgb, 10> hues{0x35d0f0, 0xffd23f, 0xb46cff, 0x4fdc6e, 0xff5468,
                                        0xff9a2e, 0x4f80ff, 0xff7ac8, 0xb4e63c, 0x2fc9ac};
    return variant == 0 ? QColor(0x8c, 0x92, 0xb8) : QColor(hues.at((variant - 1) % hues.size()));
}

} // namespace

BlocksTheme::BlocksTheme(const LevelSchema& /*level*/)
    : BoardTheme("blocks",
                 {"city", {0x19, 0x16, 0x33}, {0x1f, 0x1b, 0x3e}, {0xa3, 0xae, 0xd0}, Qt::SolidLine})
{}

QColor BlocksTheme::color(Symbol symbol) const
{
    return symbol == emptySymbol ? floorColor() : figureColor(0);
}

Look BlocksTheme::tileLook(const Neighbours& around, QPoint /*cell*/, double /*seconds*/) const
{
    return {around.at(0, 0)};
}

Look BlocksTheme::spriteLook(const Sprite& sprite, double /*seconds*/) const
{
    return {sprite.symbol, sprite.variant};
}

void BlocksTheme::paint(QPainter& painter, const Look& look)
{
    painter.scale(1 / SvgSheet::cell, 1 / SvgSheet::cell);
    QColor hue = figureColor(look.shape);
    if (look.symbol == blocks::landing) {
        painter.setPen(QPen(hue, 4));
        hue.setAlpha(36);
        painter.setBrush(hue);
        painter.drawRoundedRect(QRectF(5, 5, 54, 54), 8, 8);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue);
    painter.drawRoundedRect(QRectF(1.5, 1.5, 61, 61), 9, 9);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    sheet().draw(painter, look.shape == 0 ? "stone" : "gem");
}

} // namespace tilecade
