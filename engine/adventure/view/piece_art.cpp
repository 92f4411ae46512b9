#include "adventure/piece_states.h"
#include "adventure/spikes.h"
#include "adventure/symbols.h"
#include "adventure/view/adventure_figures.h"
#include "adventure/view/symbol_art.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace tilecade::adventure_art {
namespace {

/// For the animations that last seconds.
constexpr int slowFrames = 40;
constexpr int spikeBall = 4;

Look slowLookByProgress(const Sprite& sprite, double /*seconds*/)
{
    return {sprite.symbol, 0, static_cast<int>(std::ceil(sprite.progress * slowFrames))};
}

double slowProgressOf(const Look& look)
{
    return static_cast<double>(look.frame) / slowFrames;
}

double shareOfLoop(const Look& look)
{
    return static_cast<double>(look.frame) / frameCount;
}

QString partOf(const Look& look, const char* suffix = "")
{
    return QLatin1StringView(artOf(look.symbol)->part) + QLatin1StringView(suffix);
}

Look spikesLook(const Neighbours& around, QPoint cell, double seconds)
{
    const std::optional<Facing> base =
        adventure::baseOfSpikes([&](QPoint step) { return around.at(step.x(), step.y()); });
    if (!base)
        return {adventure::spikes, spikeBall, frameOfLoop(seconds)};
    // A glint runs along a row of them now and then.
    const double glint = std::fmod(1.5 * seconds + 3.7 * std::abs(cell.x() + cell.y()), 4);
    return {adventure::spikes, static_cast<int>(*base),
            seconds > 0 && glint < 1 ? frameOfProgress(glint) : 0};
}

void paintSpikes(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    painter.translate(cellMiddle);
    if (look.shape == spikeBall)
        return sheet.draw(painter, "spike-ball", {}, 45 * shareOfLoop(look));
    constexpr std::array<double, 4> degreesByBase{-90, 90, 0, 180};
    painter.rotate(degreesByBase.at(look.shape));
    sheet.draw(painter, "spikes", -cellMiddle);
    if (const double size = 1.3 * std::sin(std::numbers::pi * shareOfLoop(look)); size > 0)
        sheet.draw(painter, "sparkle", {1, -3}, 90 * shareOfLoop(look), {size, size});
}

void paintSpring(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    constexpr double coilHeight = 20;
    constexpr QPointF foot(cellSide / 2, 55);
    const double progress = slowProgressOf(look);
    const double stretch =
        1 + 1.7 * std::sin(3 * std::numbers::pi * progress) * (1 - progress) * (1 - progress);
    sheet.draw(painter, "spring-coil", foot, 0, {1, stretch});
    sheet.draw(painter, "spring-base");
    sheet.draw(painter, "spring-pad", foot - QPointF(0, coilHeight * stretch));
}

void paintCrumblingBlock(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    using Blocks = adventure::CrumblingBlocks;
    const double progress = slowProgressOf(look);
    const double shaken = std::min(progress / Blocks::fallsAt, 1.0);
    const double fallen =
        std::clamp((progress - Blocks::fallsAt) / (Blocks::goneAt - Blocks::fallsAt), 0.0, 1.0);
    const double back = std::max(0.0, (progress - Blocks::goneAt) / (1 - Blocks::goneAt));
    if (fallen > 0) {
        painter.setOpacity(fallen);
        sheet.draw(painter, "crumble-gone");
    }
    painter.setOpacity(back > 0 ? 0.6 * back : 1 - fallen * fallen);
    for (int chunk = 0; chunk < 4; ++chunk) {
        const double side = chunk % 2 == 0 ? -1 : 1;
        const double tremble = (look.frame + chunk) % 2 == 0 ? -1 : 1;
        const QPointF shake(2.2 * shaken * tremble, chunk < 2 ? 0 : 3 * shaken);
        const QPointF fall(8 * side * fallen, (chunk < 2 ? 70 : 90) * fallen * fallen);
        sheet.draw(painter, QStringLiteral("crumble-%1").arg(chunk), back > 0 ? QPointF() : shake + fall,
                   back > 0 ? 0 : 14 * side * fallen);
    }
}

constexpr double treadPitch = cellSide / 2;

Look conveyorLook(const Neighbours& around, QPoint /*cell*/, double seconds)
{
    constexpr double treadsPerSecond = 4 * cellSide / treadPitch;
    return {around.at(0, 0), endsOf(around), frameOfLoop(treadsPerSecond * seconds)};
}

void paintConveyor(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    constexpr double endRadius = 9;
    const double way = look.symbol == adventure::leftConveyor ? -1 : 1;
    const double moved = way * shareOfLoop(look);
    painter.setClipRect(QRectF(0, 0, cellSide, cellSide));
    sheet.draw(painter, QStringLiteral("conveyor-%1").arg(look.shape));
    sheet.draw(painter, "conveyor-arrow", {cellSide / 2, 46.5}, 0, {way, 1});
    for (const double x : {cellSide / 4, 3 * cellSide / 4})
        sheet.draw(painter, "conveyor-wheel", {x, 15.8}, 90 * moved);
    painter.setClipRect(QRectF(0, 0, cellSide, cellSide)
                            .adjusted((look.shape & 1) * endRadius, 0, -(look.shape >> 1) * endRadius, 0));
    sheet.draw(painter, "conveyor-tread", {treadPitch * moved, 0});
}

Look movingFloorLook(const Sprite& sprite, double seconds)
{
    const int ends =
        (sprite.joins.contains(Facing::Left) ? 0 : 1) | (sprite.joins.contains(Facing::Right) ? 0 : 2);
    return {sprite.symbol, ends, frameOfLoop(2.5 * seconds)};
}

void paintMovingFloor(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    constexpr QPointF below(cellSide / 2, 29);
    if (look.symbol == adventure::lift) {
        sheet.draw(painter, "jet", below, 0, {1, 1 + 0.22 * waveOf(2 * look.frame)});
    } else {
        const double turned = std::max(0.2, std::abs(waveOf(look.frame + frameCount / 4)));
        sheet.draw(painter, "propeller", below + QPointF(0, 6), 0, {turned, 1});
        sheet.draw(painter, "propeller-hub", below + QPointF(0, 5));
    }
    painter.setClipRect(QRectF(0, 0, cellSide, cellSide));
    sheet.draw(painter, partOf(look, "-") + QString::number(look.shape));
}

void paintLever(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    constexpr QPointF pivot(cellSide / 2, 53);
    const double swung = progressOf(look.frame);
    sheet.draw(painter, "lever-handle", pivot, 64 * swung - 32);
    sheet.draw(painter, QStringLiteral("lever-knob-%1").arg(qRound(swung)), pivot, 64 * swung - 32);
    sheet.draw(painter, "lever-base");
}

void paintLeverBlock(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double swung = progressOf(look.frame);
    const double solid = look.symbol == adventure::openLeverBlock ? swung : 1 - swung;
    if (solid < 1)
        sheet.draw(painter, partOf(look, "-gone"));
    if (solid > 0)
        sheet.draw(painter, partOf(look), cellMiddle * (1 - solid), 0, {solid, solid});
}

void paintLock(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double open = progressOf(look.frame);
    if (open == 1)
        return;
    painter.setOpacity(1 - open * open);
    if (open > 0)
        sheet.draw(painter, "glow", cellMiddle, 0, QSizeF(1, 1) * (1 + 0.6 * open));
    sheet.draw(painter, partOf(look), cellMiddle, 120 * open * open, QSizeF(1, 1) * (1 - 0.8 * open));
}

Look loopLook(const Sprite& sprite, double seconds)
{
    return {sprite.symbol, 0, frameOfLoop(1.4 * seconds)};
}

void paintTeleporter(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    constexpr double radius = 24;
    const QColor color(artOf(look.symbol)->color);
    QRadialGradient light(cellMiddle, 1.75 * radius);
    light.setStops(
        {{0, color.darker(260)},
         {0.5, color},
         {0.7, QColor(color.red(), color.green(), color.blue(), qRound(170 + 50 * waveOf(look.frame)))},
         {1, QColor(color.red(), color.green(), color.blue(), 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawEllipse(cellMiddle, light.radius(), light.radius());
    sheet.draw(painter, "portal-swirl", cellMiddle, -120 * shareOfLoop(look));
    sheet.draw(painter, "portal-frame", cellMiddle, 45 * shareOfLoop(look));
    sheet.draw(painter, "digit-" + symbolText(look.symbol), cellMiddle);
}

/// It sways while it is read.
Look signLook(const Sprite& sprite, double seconds)
{
    return sprite.progress > 0 ? Look{sprite.symbol, 1, frameOfLoop(seconds)} : Look{sprite.symbol};
}

void paintSign(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    constexpr QPointF board(cellSide / 2, 27);
    if (look.shape != 0)
        sheet.draw(painter, "glow", board, 0, {1.35, 1.1});
    sheet.draw(painter, "sign-post");
    for (const char* part : {"sign-board", "sign-lines"})
        sheet.draw(painter, part, board, 4 * waveOf(look.frame));
}

/// Its lamp warns of the next shot.
void paintCannon(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double progress = slowProgressOf(look);
    const double recoil = progress > 0 ? 9 * std::max(0.0, 1 - 6 * progress) : 0;
    const double charge = std::max(0.0, 3.3 * progress - 2.3);
    for (const double way : {-1, 1})
        sheet.draw(painter, "cannon-barrel", cellMiddle - QPointF(way * (recoil + 1), 0), 0,
                   {way, 1 + 0.14 * charge});
    sheet.draw(painter, "cannon-body", cellMiddle);
    painter.setOpacity(0.3 + 0.7 * charge);
    sheet.draw(painter, "cannon-lamp", cellMiddle);
}

Look cannonballLook(const Sprite& sprite, double seconds)
{
    return {sprite.symbol, sprite.facing == Facing::Left ? 1 : 0, frameOfLoop(4 * seconds)};
}

void paintCannonball(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    sheet.draw(painter, "cannonball", cellMiddle / 2, 7 * waveOf(look.frame),
               {look.shape == 0 ? 1.0 : -1.0, 1});
}

constexpr SymbolArt teleporterArt(size_t pair, QRgb color)
{
    return {adventure::teleporters[pair], color, loopLook, paintTeleporter};
}

constexpr auto allPieceArt = std::to_array<SymbolArt>({
    {adventure::spikes, 0xff7a8a, nullptr, paintSpikes, "", spikesLook},
    {adventure::spring, 0xff4f64, slowLookByProgress, paintSpring},
    {adventure::crumblingBlock, 0xefc07a, slowLookByProgress, paintCrumblingBlock},
    {adventure::leftConveyor, 0xe6c24a, nullptr, paintConveyor, "", conveyorLook},
    {adventure::rightConveyor, 0xe6c24a, nullptr, paintConveyor, "", conveyorLook},
    {adventure::movingPlatform, 0x35c9b0, movingFloorLook, paintMovingFloor, "raft"},
    {adventure::lift, 0xff9a2e, movingFloorLook, paintMovingFloor, "lift"},
    {adventure::roundPlate, 0x2fd6c3, lookByProgress, paintPlate, "round-"},
    {adventure::roundGate, 0x159a94, lookByProgress, paintGate, "round-"},
    {adventure::squarePlate, 0xc07bff, lookByProgress, paintPlate, "square-"},
    {adventure::squareGate, 0x8747d4, lookByProgress, paintGate, "square-"},
    {adventure::lever, 0xe3e9fa, lookByProgress, paintLever},
    {adventure::solidLeverBlock, 0xff8a3d, lookByProgress, paintLeverBlock, "solid-block"},
    {adventure::openLeverBlock, 0x4fb8ff, lookByProgress, paintLeverBlock, "open-block"},
    {adventure::keys[0], 0xff4f5e, pickUpLook, paintPickUp, "red-key"},
    {adventure::keys[1], 0x3f8cff, pickUpLook, paintPickUp, "blue-key"},
    {adventure::keys[2], 0xffd23f, pickUpLook, paintPickUp, "yellow-key"},
    {adventure::locks[0], 0xb81f3e, lookByProgress, paintLock, "red-lock"},
    {adventure::locks[1], 0x2350c0, lookByProgress, paintLock, "blue-lock"},
    {adventure::locks[2], 0xd68f14, lookByProgress, paintLock, "yellow-lock"},
    {adventure::sign, 0xf7cd8a, signLook, paintSign},
    {adventure::flyer, 0x8a55d9, monsterLook, paintFlyer},
    {adventure::spikedWalker, 0x3f4a7d, monsterLook, paintSpikedWalker},
    {adventure::cannon, 0x3d4166, slowLookByProgress, paintCannon},
    {adventure::cannonball, 0x3d4166, cannonballLook, paintCannonball},
    teleporterArt(0, 0xb46cff),
    teleporterArt(1, 0x35d0f0),
    teleporterArt(2, 0x4fdc6e),
    teleporterArt(3, 0xff7ac8),
    teleporterArt(4, 0xff9a2e),
    teleporterArt(5, 0x4f80ff),
    teleporterArt(6, 0xb4e63c),
    teleporterArt(7, 0xff5468),
    teleporterArt(8, 0xffd23f),
});

} // namespace

std::span<const SymbolArt> pieceArt()
{
    return allPieceArt;
}

} // namespace tilecade::adventure_art
