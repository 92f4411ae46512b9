#include "render/plain_theme.h"

#include "render/board_theme.h"
#include "render/viewport.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace tilecade {
namespace {

constexpr QColor plainSurround(0x1b, 0x18, 0x33);
constexpr QColor plainFloor(0x2c, 0x29, 0x4c);
constexpr QColor plainDarkFloor(0x27, 0x24, 0x45);

/// A Look's shape and frame are the width and the height of the tile, in so many steps to a cell.
constexpr int sizeSteps = 20;
/// In cells. A Theme's pictures have room for no more.
constexpr QSizeF largestPlainTile(2, 3);

/// The outline of a symbol, centred on 0:0, in a font of size 1.
QPainterPath glyphOf(Symbol symbol)
{
    constexpr int pixels = 64;
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(true);
    QPainterPath glyph;
    glyph.addText(0, 0, font, symbolText(symbol));
    glyph.translate(-glyph.boundingRect().center());
    return QTransform::fromScale(1.0 / pixels, 1.0 / pixels).map(glyph);
}

} // namespace

QColor PlainTheme::color(Symbol symbol) const
{
    if (symbol == emptySymbol)
        return plainFloor;
    // Steps of the golden angle keep the hues far apart, however many symbols there are.
    constexpr int goldenAngle = 137;
    constexpr int firstHue = 222;
    const SymbolInfo* info = m_kind->symbolInfo(symbol);
    const auto index = static_cast<int>(info ? info - m_kind->symbols.constData() : symbol % 360);
    const int hue = (firstHue + index * goldenAngle) % 360;
    return info && info->isTile() ? QColor::fromHsl(hue, 70, 115) : QColor::fromHsl(hue, 205, 170);
}

void PlainTheme::paintBackdrop(QPainter& painter, const Viewport& view, QSize board)
{
    painter.fillRect(QRect({}, view.size), plainSurround);
    paintChequers(painter, view, board, plainFloor, plainDarkFloor);
}

Look PlainTheme::tileLook(const Neighbours& around, QPoint /*cell*/, double /*seconds*/) const
{
    return {around.at(0, 0), sizeSteps, sizeSteps};
}

Look PlainTheme::spriteLook(const Sprite& sprite, double /*seconds*/) const
{
    const QSize steps = (sprite.box.size().boundedTo(largestPlainTile) * sizeSteps).toSize();
    return {sprite.symbol, steps.width(), steps.height()};
}

void PlainTheme::paint(QPainter& painter, const Look& look)
{
    const SymbolInfo* info = m_kind->symbolInfo(look.symbol);
    const bool isTerrain = info && info->isTile();
    const QRectF box({}, QSizeF(look.shape, look.frame) / sizeSteps);
    const double side = std::min(box.width(), box.height());
    const double outline = 0.06 * side;
    const double radius = (isTerrain ? 0.06 : 0.24) * side;
    const QColor fill = color(look.symbol);

    QLinearGradient face(box.topLeft(), box.bottomLeft());
    face.setStops({{0, fill.lighter(112)}, {1, fill.darker(108)}});
    painter.setBrush(face);
    painter.setPen(QPen(fill.darker(150), outline));
    painter.drawRoundedRect(box.marginsRemoved(QMarginsF() + outline / 2), radius, radius);

    painter.translate(box.center());
    painter.scale(0.62 * side, 0.62 * side);
    painter.fillPath(glyphOf(look.symbol), isTerrain ? fill.lighter(175) : plainSurround);
}

} // namespace tilecade
