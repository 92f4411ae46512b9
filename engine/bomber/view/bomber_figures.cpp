#include "bomber/view/bomber_figures.h"

#include "bomber/symbols.h"
#include "render/svg_sheet.h"

#include <QPainter>

namespace tilecade::bomber_art {
namespace {

constexpr int wingBeats = 4;

struct Figure {
    Facing facing;
    Pose pose;
    /// A hero's or bot's seat; how far a dragon's wings are through their beat.
    int variant;

    int toShape() const { return variant | static_cast<int>(facing) << 2 | static_cast<int>(pose) << 4; }
    static Figure fromShape(int shape)
    {
        return {allFacings.at(shape >> 2 & 3), static_cast<Pose>(shape >> 4), shape & 3};
    }

    bool isSideways() const { return facing == Facing::Right || facing == Facing::Left; }
    QString view() const { return isSideways() ? "side" : facing == Facing::Up ? "back" : "front"; }
    QString face() const { return pose == Pose::Dying ? "out" : pose == Pose::Cheering ? "glad" : view(); }
};

/// Where a walker's parts are. The limbs are those on the left of the picture, then on the right.
struct Limbs {
    std::array<QPointF, 2> feet{{{-7, 24}, {7, 24}}};
    std::array<QPointF, 2> hands{{{-16, 15}, {16, 15}}};
    QPointF body;
    QPointF head;
};

Limbs limbsOf(const Figure& figure, int frame)
{
    const double wave = waveOf(frame);
    Limbs limbs;
    if (figure.pose == Pose::Cheering || figure.pose == Pose::Dying) {
        limbs.body = {0, figure.pose == Pose::Cheering ? -7 * std::abs(wave) : 0};
        limbs.head = limbs.body;
        limbs.feet = {QPointF(-9, 24) + limbs.body, QPointF(9, 24) + limbs.body};
        limbs.hands = {QPointF(-20, 7 + 4 * wave) + limbs.body, QPointF(20, 7 - 4 * wave) + limbs.body};
        return limbs;
    }
    const double stride = figure.pose == Pose::Run ? wave : 0;
    limbs.body = {0, -2 * std::abs(stride)};
    limbs.head = figure.pose == Pose::Run ? limbs.body : QPointF(0, 0.8 * wave);
    if (figure.isSideways()) {
        const double lift = figure.pose == Pose::Run ? 3 * waveOf(frame + frameCount / 4) : 0;
        limbs.feet = {QPointF(-2 + 10 * stride, 24 - std::max(0.0, lift)),
                      QPointF(4 - 10 * stride, 24 + std::min(0.0, lift))};
        limbs.hands = {QPointF(2 + 12 * stride, 15), QPointF(1 - 9 * stride, 16)};
    } else {
        limbs.feet = {QPointF(-7, 24 + 3.5 * stride), QPointF(7, 24 - 3.5 * stride)};
        limbs.hands = {QPointF(-16, 15 - 4 * stride), QPointF(16, 15 + 4 * stride)};
    }
    return limbs;
}

/// Heroes and bots are built alike, from parts whose names start with `kind`.
void paintWalker(QPainter& painter, SvgSheet& sheet, const QString& kind, const Figure& figure, int frame)
{
    const Limbs limbs = limbsOf(figure, frame);
    const QString seat = QString::number(figure.variant);
    const bool isHero = kind == u"hero";
    const auto draw = [&](const QString& part, QPointF at) { sheet.draw(painter, kind + u'-' + part, at); };
    if (figure.isSideways())
        draw("hand", limbs.hands[0]);
    for (const QPointF foot : limbs.feet)
        draw("foot", foot);
    draw("body-" + seat, limbs.body);
    draw("trim-" + figure.view(), limbs.body);
    draw("head-" + figure.view(), limbs.head);
    draw(isHero ? "top-" + seat + u'-' + figure.view() : "top-" + seat, limbs.head);
    if (!isHero || figure.facing != Facing::Up)
        draw("face-" + figure.face(), limbs.head);
    if (!figure.isSideways())
        draw("hand", limbs.hands[0]);
    draw("hand", limbs.hands[1]);
}

void paintDragon(QPainter& painter, SvgSheet& sheet, const Figure& figure, int frame)
{
    if (figure.pose == Pose::Run) {
        const double height = std::sin(progressOf(frame) * fullTurn / 2);
        painter.translate(0, -9 * height);
        painter.scale(1 - 0.05 * height, 1 + 0.05 * height);
    }
    const double beat = std::array{0, -16, 0, 24}.at(figure.variant);
    const auto drawWings = [&](QPointF shoulder) {
        sheet.draw(painter, "dragon-wing", shoulder, beat);
        sheet.draw(painter, "dragon-wing", {-shoulder.x(), shoulder.y()}, -beat, {-1, 1});
    };
    if (figure.facing == Facing::Down)
        drawWings({13, 7});
    sheet.draw(painter, "dragon-" + figure.view());
    if (figure.facing == Facing::Down)
        sheet.draw(painter, figure.pose == Pose::Dying ? "dragon-face-out" : "dragon-face-front");
    else if (figure.facing == Facing::Up)
        drawWings({8, 11});
    else
        sheet.draw(painter, "dragon-wing", {-6, 10}, -beat, {-1, 1});
}

/// The ring of smoke into which a figure vanishes.
void paintPuff(QPainter& painter, SvgSheet& sheet, double progress)
{
    constexpr int clouds = 7;
    const double size = 1.15 * std::sin((0.15 + 0.77 * progress) * fullTurn / 2);
    for (int i = 0; i < clouds; ++i) {
        const double angle = fullTurn * i / clouds;
        const QPointF at = QPointF(std::sin(angle), -std::cos(angle)) * (12 + 17 * progress);
        sheet.draw(painter, "smoke", at, 50 * i, {size, size});
    }
}

} // namespace

Look figureLook(const Sprite& sprite, double seconds)
{
    const bool isDragon = sprite.symbol == bomber::dragon;
    const bool facesPlayer = sprite.pose == Pose::Dying || sprite.pose == Pose::Cheering;
    Figure figure{facesPlayer ? Facing::Down : sprite.facing, sprite.pose, sprite.variant & 3};
    if (isDragon)
        figure.variant = facesPlayer ? 0 : frameOfLoop(2.5 * seconds) * wingBeats / frameCount;
    int frame = 0;
    if (sprite.pose == Pose::Run || sprite.pose == Pose::Dying)
        frame = frameOfProgress(sprite.progress);
    else if (!isDragon)
        frame = frameOfLoop(seconds * (sprite.pose == Pose::Cheering ? 1.2 : 0.6));
    return {sprite.symbol, figure.toShape(), frame};
}

void paintFigure(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const Figure figure = Figure::fromShape(look.shape);
    const double dying = figure.pose == Pose::Dying ? progressOf(look.frame) : 0;
    // It reels at full size first, so that the player sees who was hit.
    const double gone = std::max(0.0, (dying - 0.4) / 0.6);
    if (const double size = 1 - 1.25 * gone; size > 0) {
        painter.save();
        painter.scale(figure.facing == Facing::Left ? -size : size, size);
        if (gone == 0)
            sheet.draw(painter, "shadow");
        painter.translate(0, -8 * std::sin(dying * fullTurn / 2));
        painter.rotate(10 * std::sin(3 * dying * fullTurn) + 240 * gone);
        if (look.symbol == bomber::dragon)
            paintDragon(painter, sheet, figure, look.frame);
        else
            paintWalker(painter, sheet, look.symbol == bomber::bot ? "bot" : "hero", figure, look.frame);
        painter.restore();
    }
    if (gone > 0)
        paintPuff(painter, sheet, gone);
}

void paintBomb(QPainter& painter, SvgSheet& sheet, int frame)
{
    const int burnt = std::max(0, frame);
    const double heat = std::max(0.0, (burnt - 7) / 4.0);
    const double size = 1 + 0.035 * (burnt % 2) + 0.15 * heat;
    sheet.draw(painter, "shadow");
    painter.scale(size, size);
    sheet.draw(painter, "bomb");
    painter.setOpacity(std::sqrt(heat));
    sheet.draw(painter, "bomb-heat");
    painter.setOpacity(1);
    sheet.draw(painter, "bomb-shine");
    if (frame != uncountedBomb)
        sheet.draw(painter, QStringLiteral("digit-%1").arg(3 - 3 * frame / frameCount));
    const double spark = burnt % 2 == 0 ? 0.8 : 1.05;
    sheet.draw(painter, "spark", {22 - 0.5 * burnt, -25}, 25 * burnt, {spark, spark});
}

void paintRubble(QPainter& painter, SvgSheet& sheet, int frame)
{
    const double progress = progressOf(frame);
    if (progress >= 1)
        return;
    for (int i = 0; i < 9; ++i) {
        const QPoint place(i % 3 - 1, i / 3 - 1);
        const double size = (0.95 - 0.06 * (i * 5 % 3)) * (1 - progress * progress);
        const QPointF fall(0, progress * (26 * progress - 18) * (1 + i % 2));
        const QPointF at = QPointF(place) * (18 + (i % 2 == 0 ? 7 : 12) * std::sqrt(progress)) + fall;
        sheet.draw(painter, "clod", at, (i * 7 % 5 - 2) * (12 + 70 * progress), {size, size});
    }
}

} // namespace tilecade::bomber_art
