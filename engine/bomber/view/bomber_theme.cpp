#include "bomber/view/bomber_theme.h"

#include "bomber/bomber_options.h"
#include "bomber/symbols.h"
#include "bomber/view/bomber_figures.h"

#include <QPainter>

namespace tilecade {
namespace bomber_art {
namespace {

enum DoorShape { BuriedDoor = bomber::Buried, SwingingDoor, OpenDoor };

BoardTheme::Style styleOf(const QString& world)
{
    if (world == u"cavern")
        return {"arena", {0x7f, 0xb0, 0xbd}, {0x74, 0xa5, 0xb4}, {0x5b, 0x56, 0x9b}, Qt::SolidLine};
    if (world == u"citadel")
        return {"arena", {0xcf, 0xc6, 0xe2}, {0xc1, 0xb7, 0xd8}, {0xd9, 0xa4, 0x41}, Qt::SolidLine};
    return {"arena", {0xb4, 0xe0, 0x7e}, {0xa8, 0xd7, 0x70}, {0x6b, 0x42, 0x2b}, Qt::SolidLine};
}

/// One band of a flame's colour.
struct FlameBand {
    QColor color;
    /// As a part of the flame's width.
    double width;
    double outline;
};
constexpr std::array<FlameBand, 5> flameBands{{{{0x9c, 0x1c, 0x24}, 1, 2},
                                               {{0xff, 0x54, 0x24}, 1, 0},
                                               {{0xff, 0x9d, 0x2e}, 0.78, 0},
                                               {{0xff, 0xdf, 0x52}, 0.55, 0},
                                               {{0xff, 0xfc, 0xe4}, 0.27, 0}}};
/// Half a flame's width in each frame. It hurts to the end, so it stays wide nearly as long.
constexpr std::array<double, frameCount> flameRadii{15, 25, 24, 23, 24, 23, 24, 23, 23, 22, 16, 9};

/// From the middle to just past an edge. Its ripple repeats every cell, so that neighbours meet.
QPolygonF flameArm(Facing facing, double radius, int frame)
{
    const QPointF along = stepOf(facing);
    const QPointF across(std::abs(along.y()), std::abs(along.x()));
    QPolygonF arm;
    for (const int side : {-1, 1}) {
        for (int step = 0; step <= 36; ++step) {
            const int distance = side < 0 ? step : 36 - step;
            const double angle = fullTurn * (along.x() + along.y()) * distance / SvgSheet::cell;
            const double ripple = 0.2 * std::abs(std::sin(1.5 * angle + 0.9 * frame + side)) +
                                  0.05 * std::sin(2 * angle - 1.3 * frame * side);
            arm << along * distance + across * side * radius * (0.85 + ripple);
        }
    }
    return arm;
}

/// A ball of fire with billows round it.
QPolygonF flameBall(double radius, int frame)
{
    constexpr int corners = 96;
    QPolygonF ball;
    for (int i = 0; i < corners; ++i) {
        const double angle = fullTurn * i / corners;
        const double reach = radius * (0.85 + 0.17 * std::abs(std::sin(4 * angle + 0.9 * frame)));
        ball << QPointF(std::cos(angle), std::sin(angle)) * reach;
    }
    return ball;
}

void paintFlame(QPainter& painter, FacingSet joins, int frame)
{
    const bool isStraight =
        joins.size() == 2 && joins.contains(Facing::Left) == joins.contains(Facing::Right);
    const bool isTip = joins.size() == 1;
    painter.setClipRect(QRectF(-SvgSheet::cell / 2, -SvgSheet::cell / 2, SvgSheet::cell, SvgSheet::cell));
    for (const FlameBand& band : flameBands) {
        const double radius = flameRadii.at(frame) * band.width;
        // The thin pen of the other bands hides the line where two arms meet.
        painter.setPen(QPen(band.color, 1 + 2 * band.outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(band.color);
        for (const Facing facing : allFacings) {
            if (joins.contains(facing))
                painter.drawPolygon(flameArm(facing, radius, frame));
        }
        // A crossing burns hotter than a tip: its inner bands are wider.
        const double ball = isTip ? 1.12 * radius : radius * (1.14 + 0.45 * (1 - band.width));
        if (!isStraight)
            painter.drawPolygon(flameBall(ball, frame));
    }
}

void paintSparkles(QPainter& painter, SvgSheet& sheet, int frame)
{
    const double size = waveOf(frame);
    if (std::abs(size) > 0.1)
        sheet.draw(painter, "sparkle", size > 0 ? QPointF(22, -22) : QPointF(-23, -14), 0, {size, size});
}

/// Draws earth with a window, and fits what is drawn next into it.
void enterEarth(QPainter& painter, SvgSheet& sheet, double scale)
{
    sheet.draw(painter, "earth-window");
    painter.scale(scale, scale);
}

void paintBonus(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    if (look.shape == bomber::Buried)
        enterEarth(painter, sheet, 0.68);
    const double wave = waveOf(look.frame);
    if (wave > 0) {
        painter.setOpacity(wave);
        sheet.draw(painter, "glow");
        painter.setOpacity(1);
    }
    sheet.draw(painter, "bonus-" + symbolText(look.symbol), {}, 0, QSizeF(1, 1) * (1 + 0.06 * wave));
    paintSparkles(painter, sheet, look.frame);
}

void paintRemoteBomb(QPainter& painter, SvgSheet& sheet, bool isLit)
{
    for (const char* part : {"shadow", "remote-bomb", "bomb-shine"})
        sheet.draw(painter, part);
    if (isLit)
        sheet.draw(painter, "remote-lamp");
}

void paintDoor(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const bool isOpen = look.shape == OpenDoor;
    const double opened = isOpen ? 1 : progressOf(look.frame);
    if (look.shape == BuriedDoor)
        enterEarth(painter, sheet, 0.6);
    if (isOpen)
        sheet.draw(painter, "glow", {}, 0, QSizeF(1, 1) * (1.25 + 0.1 * waveOf(look.frame)));
    sheet.draw(painter, "door-frame");
    // The lock drops before the leaves move.
    const double swung = std::max(0.0, (opened - 0.2) / 0.8);
    if (swung > 0)
        sheet.draw(painter, "door-light");
    for (const int side : {-1, 1})
        sheet.draw(painter, "door-leaf", {-20.0 * side, 0}, 0, {side * (1 - 0.76 * swung), 1});
    if (opened < 0.35) {
        painter.setOpacity(1 - opened / 0.35);
        sheet.draw(painter, "door-lock", {0, 30 * opened});
        painter.setOpacity(1);
    }
    if (isOpen) {
        sheet.draw(painter, "door-arrow", {0, 6 + 3.5 * waveOf(look.frame)});
        paintSparkles(painter, sheet, look.frame);
    }
}

void paintOtherStart(QPainter& painter, SvgSheet& sheet)
{
    painter.save();
    painter.scale(0.85, 0.85);
    paintFigure(
        painter, sheet,
        figureLook({.symbol = bomber::hero, .box = {}, .motion = {}, .facing = Facing::Down, .variant = 1},
                   0));
    painter.restore();
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(QRectF(-48, -48, 96, 96), QColor(255, 255, 255, 105));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    sheet.draw(painter, "pad");
}

} // namespace
} // namespace bomber_art

BomberTheme::BomberTheme(const LevelSchema& level)
    : BoardTheme("bomber", bomber_art::styleOf(shared_options::look.in(level))),
      m_world(shared_options::look.in(level))
{}

QColor BomberTheme::color(Symbol symbol) const
{
    switch (symbol) {
    case bomber::wall: return {0x56, 0x5c, 0x86};
    case bomber::earth:
    case bomber::rubble: return {0xc4, 0x7f, 0x42};
    case bomber::hero: return {0x3f, 0x8c, 0xff};
    case bomber::otherStart: return {0xff, 0xb3, 0xcd};
    case bomber::dragon: return {0xe8, 0x34, 0x38};
    case bomber::bot: return {0xee, 0xf1, 0xfb};
    case bomber::door: return {0x1b, 0x94, 0x94};
    case bomber::bombBonus: return {0x4f, 0xd2, 0xf7};
    case bomber::powerBonus: return {0x92, 0x52, 0xe8};
    case bomber::lifeBonus: return {0xff, 0x5c, 0x83};
    case bomber::kickBonus: return {0xff, 0x8a, 0x3a};
    case bomber::speedBonus: return {0x3e, 0xcf, 0x7a};
    case bomber::remoteBonus: return {0xf0, 0x4e, 0x5a};
    case bomber::shieldBonus: return {0x4f, 0x80, 0xff};
    case bomber::bomb: return {0x33, 0x35, 0x5f};
    case bomber::flame: return {0xff, 0x9d, 0x2e};
    default: return floorColor();
    }
}

Look BomberTheme::tileLook(const Neighbours& around, QPoint cell, double /*seconds*/) const
{
    // The product keeps the variants from lining up in stripes.
    return {around.at(0, 0), std::abs(cell.x() * 7 + cell.y() * 5 + cell.x() * cell.y() / 2) % 3};
}

Look BomberTheme::spriteLook(const Sprite& sprite, double seconds) const
{
    using namespace bomber_art;
    const Symbol symbol = sprite.symbol;
    const int frame = frameOfProgress(sprite.progress);
    switch (symbol) {
    case bomber::hero:
    case bomber::bot:
    case bomber::dragon: return figureLook(sprite, seconds);
    case bomber::bomb: return {symbol, 0, sprite.progress > 0 ? frame : uncountedBomb};
    case bomber::remoteBomb:
        return {symbol, 0,
                frameOfLoop(seconds * (sprite.progress > 0.75 ? 5 : 1.5)) < frameCount / 2 ? 1 : 0};
    case bomber::flame: return {symbol, sprite.joins.toInt(), frame};
    case bomber::rubble: return {symbol, 0, frame};
    default: break;
    }
    if (sprite.variant == bomber::Buried || (symbol != bomber::door && !bomber::isBonus(symbol)))
        return {symbol};
    if (symbol != bomber::door)
        return {symbol, bomber::Uncovered, frameOfLoop(seconds)};
    return sprite.progress < 1 ? Look{symbol, SwingingDoor, frame}
                               : Look{symbol, OpenDoor, frameOfLoop(seconds)};
}

void BomberTheme::paint(QPainter& painter, const Look& look)
{
    using namespace bomber_art;
    painter.translate(0.5, 0.5);
    painter.scale(1 / SvgSheet::cell, 1 / SvgSheet::cell);
    switch (look.symbol) {
    case bomber::wall:
        sheet().draw(painter, QStringLiteral("wall-%1-%2").arg(m_world).arg(look.shape));
        break;
    case bomber::earth: sheet().draw(painter, QStringLiteral("earth-%1").arg(look.shape)); break;
    case bomber::hero:
    case bomber::bot:
    case bomber::dragon: paintFigure(painter, sheet(), look); break;
    case bomber::otherStart: paintOtherStart(painter, sheet()); break;
    case bomber::bomb: paintBomb(painter, sheet(), look.frame); break;
    case bomber::flame: paintFlame(painter, FacingSet(look.shape), look.frame); break;
    case bomber::rubble: paintRubble(painter, sheet(), look.frame); break;
    case bomber::door: paintDoor(painter, sheet(), look); break;
    case bomber::remoteBomb: paintRemoteBomb(painter, sheet(), look.frame == 1); break;
    case bomber::bubble: sheet().draw(painter, "bubble"); break;
    default:
        if (bomber::isBonus(look.symbol))
            paintBonus(painter, sheet(), look);
    }
}

} // namespace tilecade
