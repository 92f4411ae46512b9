#include "platformer/view/hero_puppet.h"

#include "platformer/player.h"
#include "render/svg_sheet.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace tilecade {
namespace {

constexpr int heroFrames = 16;

/// Angles are in degrees from hanging straight down; negative is forwards.
struct Stance {
    double frontLeg = 0;
    double backLeg = 0;
    double frontArm = 0;
    double backArm = 0;
    double bob = 0;
    double scarf = 0;
    const char* eyes = "hero-eyes";
};

Stance stanceOf(Pose pose, int frame)
{
    const double swing = std::sin(2 * std::numbers::pi * frame / heroFrames);
    switch (pose) {
    case Pose::Crouch:
    case Pose::Idle:
        return {
            0, 0, 8, -8, 0.8 + 0.8 * swing, -62 + 4 * swing, frame == 11 ? "hero-eyes-shut" : "hero-eyes"};
    case Pose::Run:
        return {42 * swing, -42 * swing, -55 * swing, 55 * swing, 2.5 * std::abs(swing), -8 + 12 * swing};
    case Pose::Jump: return {32, -42, 45, -125, 0, -48 + 6 * swing};
    case Pose::Fall: return {18, -16, 105 + 14 * swing, -105 - 14 * swing, 0, 32 + 8 * swing};
    case Pose::Slide: return {-18, -40, -70, -125, 1, -35 + 8 * swing};
    case Pose::Dying: return {12, -12, 130, -130, 2, -60, "hero-eyes-out"};
    case Pose::Cheering:
        return {10, -10, 135 + 18 * swing, -135 - 18 * swing, 1 + swing, -20 + 14 * swing, "hero-eyes-glad"};
    }
    return {};
}

} // namespace

Look heroLook(const Sprite& sprite, double seconds)
{
    const double loopsPerSecond = sprite.pose == Pose::Idle ? 0.4 : 2.6;
    const int frame = sprite.pose == Pose::Dying
                          ? qRound(sprite.progress * heroFrames)
                          : static_cast<int>(seconds * loopsPerSecond * heroFrames) % heroFrames;
    return {sprite.symbol, static_cast<int>(sprite.pose) * 2 + static_cast<int>(sprite.facing), frame};
}

void paintHero(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const auto pose = static_cast<Pose>(look.shape / 2);
    const Stance stance = stanceOf(pose, look.frame);
    const QPointF size = Player::boxSize.toPointF() * SvgSheet::cell;
    const double melted = pose == Pose::Dying ? static_cast<double>(look.frame) / heroFrames : 0;

    painter.translate(size.x() / 2, size.y());
    painter.scale((static_cast<Facing>(look.shape % 2) == Facing::Left ? -1 : 1) * (1 + 0.5 * melted),
                  1 - 0.93 * melted);
    if (pose == Pose::Cheering)
        sheet.draw(painter, "hero-glow", {0, -size.y() / 2});
    const QPointF bob(0, stance.bob);
    sheet.draw(painter, "hero-scarf", QPointF(-11, -49) + bob, stance.scarf);
    sheet.draw(painter, "hero-arm", QPointF(14, -44) + bob, stance.backArm);
    sheet.draw(painter, "hero-leg", {8, -22}, stance.backLeg);
    sheet.draw(painter, "hero-leg", {-9, -22}, stance.frontLeg);
    sheet.draw(painter, "hero-body", QPointF(0, -36) + bob);
    sheet.draw(painter, "hero-head", QPointF(0, -74) + bob);
    sheet.draw(painter, stance.eyes, QPointF(5, -74) + bob);
    sheet.draw(painter, "hero-arm", QPointF(-15, -44) + bob, stance.frontArm);
    if (pose == Pose::Dying) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(QRectF(-size * 2, size * 2), QColor(0x90, 0x20, 0x20, 140 + qRound(100 * melted)));
    }
}

} // namespace tilecade
