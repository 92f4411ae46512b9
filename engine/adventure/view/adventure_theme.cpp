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

void paintPickUp(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const char* part = look.symbol == adventure::extraLife    ? "heart"
                       : look.symbol == adventure::shield     ? "shield"
                       : look.symbol == adventure::speedBoots ? "speed-boots"
                                                              : "jump-boots";
    const double wave = waveOf(look.frame);
    const QPointF centre(cellSide / 2, cellSide / 2 - 3 * wave);
    sheet.draw(painter, "glow", centre);
    sheet.draw(painter, part, centre);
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

using Drawing = void (*)(QPainter&, SvgSheet&, const Look&);

/// None for what the platformer draws.
Drawing drawingOf(Symbol symbol)
{
    switch (symbol) {
    case adventure::hero:
    case adventure::helper: return paintPlayer;
    case adventure::monster: return paintMonster;
    case adventure::platform: return paintPlatform;
    case adventure::plate: return paintPlate;
    case adventure::gate: return paintGate;
    case adventure::checkpoint: return paintCheckpoint;
    case adventure::exitDoor: return paintExit;
    default: return adventure::isPickUp(symbol) ? paintPickUp : nullptr;
    }
}

} // namespace
} // namespace adventure_art

AdventureTheme::AdventureTheme(const LevelSchema& level)
    : PlatformerTheme(shared_options::look.in(level)), m_sheet(QStringLiteral("adventure"))
{}

QColor AdventureTheme::color(Symbol symbol) const
{
    switch (symbol) {
    case adventure::hero: return {0x2f, 0x86, 0xff};
    case adventure::helper: return {0xff, 0x62, 0xad};
    case adventure::monster: return {0xc2, 0x3a, 0x6b};
    case adventure::extraLife: return {0xff, 0x4f, 0x78};
    case adventure::shield: return {0x4f, 0xd2, 0xff};
    case adventure::speedBoots: return {0xff, 0x45, 0x45};
    case adventure::jumpBoots: return {0x4f, 0xdc, 0x6a};
    case adventure::platform: return {0xdc, 0xa0, 0x58};
    case adventure::plate: return {0xff, 0xa7, 0x26};
    case adventure::gate: return {0xd9, 0x74, 0x1a};
    case adventure::checkpoint: return {0x1f, 0xae, 0x62};
    case adventure::exitDoor: return {0xff, 0xf6, 0xc2};
    default: return PlatformerTheme::color(symbol);
    }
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
    namespace art = adventure_art;
    const Symbol symbol = sprite.symbol;
    if (symbol == adventure::hero || symbol == adventure::helper)
        return art::playerLook(sprite, seconds);
    if (symbol == adventure::monster)
        return art::monsterLook(sprite, seconds);
    if (adventure::isPickUp(symbol))
        return {symbol, 0, art::frameOfLoop(0.8 * seconds)};
    if (symbol == adventure::checkpoint && sprite.progress >= 1)
        return {symbol, art::Active, art::frameOfLoop(0.9 * seconds) % art::flagFrames};
    if (symbol == adventure::exitDoor && sprite.progress >= 1)
        return {symbol, art::Active, art::frameOfLoop(0.8 * seconds)};
    if (art::drawingOf(symbol))
        return {symbol, art::Changing, art::frameOfProgress(sprite.progress)};
    return PlatformerTheme::spriteLook(sprite, seconds);
}

void AdventureTheme::paint(QPainter& painter, const Look& look)
{
    const adventure_art::Drawing drawing = adventure_art::drawingOf(look.symbol);
    if (!drawing)
        return PlatformerTheme::paint(painter, look);
    painter.scale(1 / SvgSheet::cell, 1 / SvgSheet::cell);
    drawing(painter, m_sheet, look);
}

} // namespace tilecade
