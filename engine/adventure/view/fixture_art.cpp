#include "adventure/symbols.h"
#include "adventure/view/adventure_figures.h"
#include "adventure/view/symbol_art.h"

#include <QPainter>

#include <cmath>

namespace tilecade::adventure_art {
namespace {

constexpr int flagFrames = 6;

/// A checkpoint or an exit is animated by its progress until that is complete, and by time from then on.
enum FixtureShape { Changing, Active };

Look checkpointLook(const Sprite& sprite, double seconds)
{
    if (sprite.progress < 1)
        return lookByProgress(sprite, seconds);
    return {sprite.symbol, Active, frameOfLoop(0.9 * seconds) % flagFrames};
}

Look exitLook(const Sprite& sprite, double seconds)
{
    if (sprite.progress < 1)
        return lookByProgress(sprite, seconds);
    return {sprite.symbol, Active, frameOfLoop(0.8 * seconds)};
}

Look platformLook(const Neighbours& around, QPoint /*cell*/, double /*seconds*/)
{
    return {adventure::platform, endsOf(around)};
}

void paintPlatform(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    painter.setClipRect(QRectF(0, 0, cellSide, cellSide));
    sheet.draw(painter, QStringLiteral("platform-%1").arg(look.shape));
}

void paintCheckpoint(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double raised = look.shape == Active ? 1 : progressOf(look.frame);
    const QPointF hoist(18, 68 - 50 * raised);
    const bool isLit = raised > 0.25;
    if (isLit) {
        sheet.draw(painter, "glow", {16, 9}, 0, QSizeF(0.55, 0.55) * raised);
        sheet.draw(painter, QStringLiteral("flag-%1").arg(look.frame % flagFrames), hoist, 0,
                   {0.5 + 0.5 * raised, 1});
    } else {
        sheet.draw(painter, "flag-limp", hoist);
    }
    sheet.draw(painter, "pole");
    if (isLit)
        sheet.draw(painter, "pole-lamp");
}

void paintExit(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    constexpr double hinge = 10;
    constexpr QPointF middle(cellSide / 2, 71);
    const double open = look.shape == Active ? 1 : progressOf(look.frame);
    const double pulse = look.shape == Active ? 0.08 * waveOf(look.frame) : 0;
    const double leaf = 1 - 0.82 * open;
    if (open > 0) {
        sheet.draw(painter, "glow", {middle.x(), 58}, 0, QSizeF(1.75 + pulse, 2.2 + pulse) * open);
        sheet.draw(painter, "door-light");
    }
    if (look.shape == Active) {
        for (int i = 0; i < 3; ++i) {
            const double rise = std::fmod(static_cast<double>(look.frame) / frameCount + i / 3.0, 1);
            const double size = 3.2 * rise * (1 - rise);
            sheet.draw(painter, "star", {27.0 + 9 * i, 108 - 80 * rise}, 70 * rise, {size, size});
        }
    }
    sheet.draw(painter, "door-leaf", {hinge * (1 - leaf), 0}, 0, {leaf, 1});
    sheet.draw(painter, "door-frame");
    if (const double left = 1 - 2 * open; left > 0) {
        painter.setOpacity(left);
        sheet.draw(painter, "door-lock", middle - QPointF(0, 30 * open), 0, QSizeF(1, 1) * (1 + open));
    }
}

constexpr auto allFixtureArt = std::to_array<SymbolArt>({
    {adventure::hero, 0x2f86ff, playerLook, paintPlayer},
    {adventure::helper, 0xff62ad, playerLook, paintPlayer},
    {adventure::monster, 0xc23a6b, monsterLook, paintMonster},
    {adventure::platform, 0xdca058, nullptr, paintPlatform, "", platformLook},
    {adventure::plate, 0xffa726, lookByProgress, paintPlate},
    {adventure::gate, 0xd9741a, lookByProgress, paintGate},
    {adventure::checkpoint, 0x1fae62, checkpointLook, paintCheckpoint},
    {adventure::exitDoor, 0xfff6c2, exitLook, paintExit},
    {adventure::extraLife, 0xff4f78, pickUpLook, paintPickUp, "heart"},
    {adventure::shield, 0x4fd2ff, pickUpLook, paintPickUp, "shield"},
    {adventure::speedBoots, 0xff4545, pickUpLook, paintPickUp, "speed-boots"},
    {adventure::jumpBoots, 0x4fdc6a, pickUpLook, paintPickUp, "jump-boots"},
});

} // namespace

std::span<const SymbolArt> fixtureArt()
{
    return allFixtureArt;
}

} // namespace tilecade::adventure_art
