#include "adventure/view/adventure_theme.h"

#include "adventure/adventure_options.h"
#include "adventure/symbols.h"
#include "adventure/view/adventure_figures.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tilecade {
namespace adventure_art {
namespace {

constexpr double cellSide = SvgSheet::cell;
constexpr int flagFrames = 6;

/// A checkpoint or an exit is animated by its progress until that is complete, and by time from then on.
enum FixtureShape { Changing, Active };

/// How one of Adventure's own symbols is drawn.
struct SymbolArt {
    Symbol symbol;
    QRgb color;
    /// Picks the picture for a sprite.
    Look (*look)(const Sprite&, double seconds);
    void (*paint)(QPainter&, SvgSheet&, const Look&);
    /// For a pick-up, its part of the sheet.
    const char* part = nullptr;
};

/// Null for what the platformer draws.
const SymbolArt* artOf(Symbol symbol);

Look lookByProgress(const Sprite& sprite, double /*seconds*/)
{
    return {sprite.symbol, Changing, frameOfProgress(sprite.progress)};
}

Look pickUpLook(const Sprite& sprite, double seconds)
{
    return {sprite.symbol, 0, frameOfLoop(0.8 * seconds)};
}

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

void paintPickUp(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double wave = waveOf(look.frame);
    const QPointF centre(cellSide / 2, cellSide / 2 - 3 * wave);
    sheet.draw(painter, "glow", centre);
    sheet.draw(painter, artOf(look.symbol)->part, centre);
    if (wave > 0.1)
        sheet.draw(painter, "sparkle", centre + QPointF(20, -19), 0, {wave, wave});
}

void paintPlatform(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    painter.setClipRect(QRectF(0, 0, cellSide, cellSide));
    sheet.draw(painter, QStringLiteral("platform-%1").arg(look.shape));
}

void paintPlate(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double pressed = progressOf(look.frame);
    const QPointF travel(0, 7.5 * pressed);
    painter.setClipRect(QRectF(-cellSide, 0, 3 * cellSide, cellSide));
    sheet.draw(painter, "plate-button", travel);
    painter.setOpacity(pressed);
    sheet.draw(painter, "plate-glow", {cellSide / 2, 57}, 0, {1.1, 0.8});
    sheet.draw(painter, "plate-button-lit", travel);
    painter.setOpacity(1);
    sheet.draw(painter, "plate-base");
    painter.setOpacity(pressed);
    sheet.draw(painter, "plate-lamps");
}

/// The halves part sideways, so that a column of gates stays seamless while it opens.
void paintGate(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double slide = (cellSide / 2 + 2) * progressOf(look.frame);
    painter.setClipRect(QRectF(0, 0, cellSide, cellSide));
    sheet.draw(painter, "gate-frame");
    sheet.draw(painter, "gate-half", {-slide, 0});
    sheet.draw(painter, "gate-half", {cellSide + slide, 0}, 0, {-1, 1});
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

constexpr auto artTable = std::to_array<SymbolArt>({
    {adventure::hero, 0x2f86ff, playerLook, paintPlayer},
    {adventure::helper, 0xff62ad, playerLook, paintPlayer},
    {adventure::monster, 0xc23a6b, monsterLook, paintMonster},
    {adventure::platform, 0xdca058, lookByProgress, paintPlatform},
    {adventure::plate, 0xffa726, lookByProgress, paintPlate},
    {adventure::gate, 0xd9741a, lookByProgress, paintGate},
    {adventure::checkpoint, 0x1fae62, checkpointLook, paintCheckpoint},
    {adventure::exitDoor, 0xfff6c2, exitLook, paintExit},
    {adventure::extraLife, 0xff4f78, pickUpLook, paintPickUp, "heart"},
    {adventure::shield, 0x4fd2ff, pickUpLook, paintPickUp, "shield"},
    {adventure::speedBoots, 0xff4545, pickUpLook, paintPickUp, "speed-boots"},
    {adventure::jumpBoots, 0x4fdc6a, pickUpLook, paintPickUp, "jump-boots"},
});

const SymbolArt* artOf(Symbol symbol)
{
    const auto art = std::ranges::find(artTable, symbol, &SymbolArt::symbol);
    return art == artTable.end() ? nullptr : &*art;
}

} // namespace
} // namespace adventure_art

AdventureTheme::AdventureTheme(const LevelSchema& level)
    : PlatformerTheme(shared_options::look.in(level)), m_sheet(QStringLiteral("adventure"))
{}

QColor AdventureTheme::color(Symbol symbol) const
{
    const adventure_art::SymbolArt* art = adventure_art::artOf(symbol);
    return art ? QColor(art->color) : PlatformerTheme::color(symbol);
}

Look AdventureTheme::tileLook(const Neighbours& around, QPoint cell, double seconds) const
{
    if (around.at(0, 0) != adventure::platform)
        return PlatformerTheme::tileLook(around, cell, seconds);
    const auto endsAt = [&](int dx) { return around.at(dx, 0) != adventure::platform; };
    return {adventure::platform, (endsAt(-1) ? 1 : 0) | (endsAt(1) ? 2 : 0)};
}

Look AdventureTheme::spriteLook(const Sprite& sprite, double seconds) const
{
    const adventure_art::SymbolArt* art = adventure_art::artOf(sprite.symbol);
    return art ? art->look(sprite, seconds) : PlatformerTheme::spriteLook(sprite, seconds);
}

void AdventureTheme::paint(QPainter& painter, const Look& look)
{
    const adventure_art::SymbolArt* art = adventure_art::artOf(look.symbol);
    if (!art)
        return PlatformerTheme::paint(painter, look);
    painter.scale(1 / SvgSheet::cell, 1 / SvgSheet::cell);
    art->paint(painter, m_sheet, look);
}

} // namespace tilecade
