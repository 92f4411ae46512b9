#include "platformer/view/platformer_theme.h"

#include "core/checksum.h"
#include "platformer/coin.h"
#include "platformer/symbols.h"
#include "platformer/view/hero_puppet.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace tilecade {
namespace {

constexpr double unit = SvgSheet::cell;
constexpr int loopFrames = 20;
constexpr int wallTextures = 4;
constexpr int wallOrnaments = 4;

/// Clockwise from the top. A tile's shape has a bit for each side that is open, then one for each corner.
constexpr std::array<QPoint, 4> tileSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr int topSide = 0;
constexpr int bottomSide = 2;
constexpr int cornerBits = 4;
constexpr int ornamentBit = 8;

bool hasBit(int shape, int bit)
{
    return (shape >> bit & 1) != 0;
}

int frameAt(double seconds, double loopsPerSecond, int offset = 0)
{
    return (static_cast<int>(seconds * loopsPerSecond * loopFrames) + offset) % loopFrames;
}

double angleOf(const Look& look)
{
    return 2 * std::numbers::pi * look.frame / loopFrames;
}

/// Draws a part made for the top side, or the top right corner, turned to another.
void drawTurned(QPainter& painter, SvgSheet& sheet, const QString& part, int side)
{
    constexpr std::array<QPointF, 4> corners{{{0, 0}, {unit, 0}, {unit, unit}, {0, unit}}};
    sheet.draw(painter, part, corners.at(side), 90.0 * side);
}

/// Rounds the corners between two open sides, by little enough to keep to the hit box.
void roundCorners(QPainter& painter, int shape, const QColor& outline)
{
    constexpr double radius = 11;
    for (int side = 0; side < 4; ++side) {
        if (!hasBit(shape, side) || !hasBit(shape, (side + 1) % 4))
            continue;
        painter.save();
        painter.translate(unit / 2, unit / 2);
        painter.rotate(90.0 * side);
        const QRectF circle(unit / 2 - 2 * radius, -unit / 2, 2 * radius, 2 * radius);
        painter.setPen(QPen(outline, 3, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(circle.adjusted(1.5, 1.5, -1.5, -1.5), 0, 90 * 16);
        QPainterPath outside({unit / 2 + 2, -unit / 2 - 2});
        outside.lineTo(unit / 2 + 2, radius - unit / 2);
        outside.arcTo(circle, 0, 90);
        outside.lineTo(unit / 2 - radius, -unit / 2 - 2);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillPath(outside, Qt::black);
        painter.restore();
    }
}

QColor swatch(SvgSheet& sheet, const QString& part)
{
    QImage pixel(1, 1, QImage::Format_RGB32);
    QPainter painter(&pixel);
    sheet.draw(painter, part);
    painter.end();
    return pixel.pixelColor(0, 0);
}

} // namespace

PlatformerTheme::PlatformerTheme(const QString& world, const std::optional<QString>& scenery)
    : m_world(world), m_actors(QStringLiteral("platformer")),
      m_scenery(scenery ? std::make_unique<SvgSheet>(*scenery) : nullptr),
      m_backdrop(m_scenery ? *m_scenery : m_world), m_skyColor(swatch(m_world, "swatch-sky")),
      m_wallColor(swatch(m_world, "swatch-wall"))
{}

QColor PlatformerTheme::color(Symbol symbol) const
{
    switch (symbol) {
    case emptySymbol: return m_skyColor;
    case platformer::wall: return m_wallColor;
    case platformer::coin: return {0xff, 0xd2, 0x3f};
    case platformer::player: return {0xf4, 0xf7, 0xff};
    default: return {0xff, 0x5a, 0x24};
    }
}

void PlatformerTheme::paintBackdrop(QPainter& painter, const Viewport& view, QSize board)
{
    m_backdrop.paint(painter, view, board);
}

Look PlatformerTheme::tileLook(const Neighbours& around, QPoint cell, double seconds) const
{
    const Symbol symbol = around.at(0, 0);
    // Lava fills whatever holds it, while a wall keeps its edge against lava.
    const auto isOpen = [&](QPoint step) {
        const Symbol other = around.at(step.x(), step.y());
        return other != symbol && other != platformer::wall;
    };
    int shape = 0;
    for (int side = 0; side < 4; ++side) {
        const QPoint step = tileSides.at(side);
        const QPoint next = tileSides.at((side + 1) % 4);
        if (isOpen(step))
            shape |= 1 << side;
        else if (symbol == platformer::wall && !isOpen(next) && isOpen(step + next))
            shape |= 1 << (cornerBits + side);
    }
    const auto noise = static_cast<int>((Checksum() << cell.x() << cell.y()).value() % 960);
    if (symbol == platformer::lava)
        return {symbol, shape | (noise % 3) << ornamentBit, frameAt(seconds, 0.7)};
    if (hasBit(shape, topSide) && around.at(0, -1) != platformer::lava)
        shape |= 1 << ornamentBit;
    return {symbol, shape, noise % (hasBit(shape, ornamentBit) ? 3 * wallOrnaments : wallTextures)};
}

Look PlatformerTheme::spriteLook(const Sprite& sprite, double seconds) const
{
    if (sprite.symbol == platformer::player)
        return heroLook(sprite, seconds);
    if (sprite.symbol == platformer::coin)
        return {sprite.symbol, 0,
                seconds > 0 ? frameAt(seconds, 0.8, static_cast<int>(sprite.box.x()) * 3) : 0};
    const bool isBackwards = sprite.motion.x < 0 || sprite.motion.y < 0;
    return {sprite.symbol, isBackwards ? 1 : 0, frameAt(seconds, 1.5)};
}

void PlatformerTheme::paint(QPainter& painter, const Look& look)
{
    painter.scale(1 / unit, 1 / unit);
    switch (look.symbol) {
    case platformer::wall: return paintWall(painter, look);
    case platformer::lava: return paintLava(painter, look);
    case platformer::coin: return paintCoin(painter, look);
    case platformer::player: return paintHero(painter, m_actors, look);
    default: return paintFireball(painter, look);
    }
}

void PlatformerTheme::paintWall(QPainter& painter, const Look& look)
{
    const bool isUnderSky = hasBit(look.shape, ornamentBit);
    painter.save();
    painter.setClipRect(QRectF(0, 0, unit, unit));
    m_world.draw(painter, QStringLiteral("fill-%1").arg(look.frame % wallTextures));
    for (int side = 0; side < 4; ++side) {
        if (hasBit(look.shape, side))
            drawTurned(painter, m_world, side == bottomSide ? "underside" : "edge", side);
        if (hasBit(look.shape, cornerBits + side))
            drawTurned(painter, m_world, "nook", side);
    }
    if (isUnderSky)
        m_world.draw(painter, "cap");
    for (int side = 0; side < 4; ++side) {
        if (hasBit(look.shape, side))
            drawTurned(painter, m_actors, "outline", side);
        if (hasBit(look.shape, cornerBits + side))
            drawTurned(painter, m_actors, "outline-nook", side);
    }
    roundCorners(painter, look.shape, swatch(m_actors, "outline"));
    painter.restore();
    if (isUnderSky && look.frame < wallOrnaments)
        m_world.draw(painter, QStringLiteral("ornament-%1").arg(look.frame));
}

void PlatformerTheme::paintLava(QPainter& painter, const Look& look)
{
    const bool isSurface = hasBit(look.shape, topSide);
    const double drift = unit * look.frame / loopFrames;
    const int variant = look.shape >> ornamentBit;
    painter.setClipRect(QRectF(0, -unit, unit, 2 * unit));
    if (isSurface) {
        m_actors.draw(painter, "lava-glow");
        m_actors.draw(painter, "lava-swell", {drift - unit, 0});
        m_actors.draw(painter, "lava-wave", {-drift, 0});
    } else {
        painter.setClipRect(QRectF(0, 0, unit, unit));
        m_actors.draw(painter, "lava-body");
    }
    const double swell = 0.5 + 0.5 * std::sin(angleOf(look) + variant * 2.1);
    m_actors.draw(painter, "lava-bubble", {16.0 + 15 * variant, 48 - 7.0 * variant}, 0,
                  QSizeF(1, 1) * (0.3 + swell));
    m_actors.draw(painter, "lava-bubble", {50.0 - 18 * variant, 30 + 11.0 * variant}, 0,
                  QSizeF(1, 1) * (0.8 - 0.6 * swell));
    painter.setClipRect(QRectF(0, isSurface ? 7 : 0, unit, isSurface ? unit - 7 : unit));
    for (int side = 1; side < 4; ++side) {
        if (hasBit(look.shape, side))
            drawTurned(painter, m_actors, "lava-rim", side);
    }
}

void PlatformerTheme::paintCoin(QPainter& painter, const Look& look)
{
    const QPointF centre = Coin::boxSize.toPointF() * unit / 2;
    const double turn = angleOf(look) / 2;
    const QSizeF squeeze(std::max(0.14, std::abs(std::cos(turn))), 1);
    const double thickness = 3.5 * std::sin(turn) * (std::cos(turn) < 0 ? -1 : 1);
    m_actors.draw(painter, "coin-glow", centre);
    for (const double depth : {-1.0, -0.5, 0.0, 0.5})
        m_actors.draw(painter, "coin-rim", centre + QPointF(depth * thickness, 0), 0, squeeze);
    m_actors.draw(painter, "coin-face", centre + QPointF(thickness, 0), 0, squeeze);
}

void PlatformerTheme::paintFireball(QPainter& painter, const Look& look)
{
    const QPointF centre(unit / 2, unit / 2);
    const double flicker = std::sin(2 * angleOf(look));
    const double ahead = look.shape == 0 ? 1 : -1;
    const bool isHorizontal = look.symbol == platformer::horizontalFireball;
    m_actors.draw(painter, "fire-glow", centre, 0, QSizeF(1, 1) * (1 + 0.05 * flicker));
    if (look.symbol == platformer::fireRain) {
        m_actors.draw(painter, "drop", centre, 0, {flicker < 0 ? -1.0 : 1.0, 1 + 0.03 * flicker});
        m_actors.draw(painter, "fire-eyes", centre + QPointF(0, 11), 0, {0.85, 0.85});
        return;
    }
    const double heading = (isHorizontal ? 0 : 90) + (ahead < 0 ? 180 : 0);
    m_actors.draw(painter, isHorizontal ? "comet" : "spark", centre,
                  isHorizontal ? heading : 90.0 * look.frame / loopFrames,
                  {1 + 0.02 * flicker, isHorizontal && flicker < 0 ? -1.0 : 1.0});
    m_actors.draw(painter, "fire-eyes",
                  centre + (isHorizontal ? QPointF(9 * ahead, -1) : QPointF(0, 4 * ahead)));
}

} // namespace tilecade
