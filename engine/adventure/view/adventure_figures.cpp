#include "adventure/view/adventure_figures.h"

#include "adventure/forms.h"
#include "adventure/symbols.h"
#include "render/svg_sheet.h"

#include <QPainter>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace tilecade::adventure_art {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double ankleHeight = 8;
constexpr int blinkFrame = 10;

/// Where a form's parts join, from the ground under its middle, when it stands facing right.
struct Skeleton {
    QPointF hip;
    QPointF shoulder;
    double neck = 0;
    /// From the middle of the head to its crown.
    double headRadius = 0;
    double collarWidth = 1;
    /// From the middle of the head.
    QPointF bow;
    QPointF tail;
    double stridesPerSecond = 0;
    bool hasWings = false;
    /// It hangs where the others have a tail, and does not wag.
    bool hasSword = false;
};

constexpr std::array<Skeleton, adventure::forms.size()> skeletons{{
    {{8, -22}, {17, -45}, -53, 25, 1, {-19, -19}, {-18, -27}, 2.6, false, true},
    {{7, -17}, {13, -37}, -44, 20, 0.85, {-16, -15}, {-11, -19}, 3.4, false, false},
    {{10, -13}, {22, -42}, -45, 22, 1.2, {-20, -17}, {-15, -17}, 2.8, true, false},
}};

/// Everything that a picture of a player depends on, small enough to be a Look's shape.
struct Figure {
    quint8 form = 0;
    quint8 poseIndex = 0;
    quint16 facesLeft : 1 = 0;
    quint16 isShuffling : 1 = 0;
    quint16 hasShield : 1 = 0;
    quint16 hasSpeedBoots : 1 = 0;
    quint16 hasJumpBoots : 1 = 0;
    /// Leaves no padding, whose bits would be undefined.
    quint16 unused : 11 = 0;

    int toShape() const { return std::bit_cast<int>(*this); }
    static Figure fromShape(int shape) { return std::bit_cast<Figure>(shape); }

    Pose pose() const { return static_cast<Pose>(poseIndex); }
    const Skeleton& skeleton() const { return skeletons.at(form); }
    QString part(const QString& name) const { return QString(adventure::forms.at(form).id) + u'-' + name; }
    QString foot() const
    {
        if (hasSpeedBoots)
            return hasJumpBoots ? "boot-both" : "boot-speed";
        return hasJumpBoots ? "boot-jump" : part("foot");
    }
    QSizeF size() const
    {
        const Vector standing = adventure::forms.at(form).size;
        return QSizeF(standing.x, pose() == Pose::Crouch ? adventure::crouchHeight : standing.y) *
               SvgSheet::cell;
    }
};

/// Angles are in degrees. A limb hangs straight down at 0, and negative is forwards.
struct Posture {
    double nearLeg = 0;
    double farLeg = 0;
    double nearArm = 0;
    double farArm = 0;
    /// How far the body sinks towards the feet.
    double sag = 0;
    double lean = 0;
    double scarf = 0;
    double tail = 0;
    const char* eyes = "eyes";
};

Posture postureOf(const Figure& figure, int frame)
{
    const double wave = waveOf(frame);
    const double flutter = waveOf(2 * frame + 1);
    const double bounce = 2.5 * std::abs(wave);
    const char* resting = frame == blinkFrame && !figure.isShuffling ? "eyes-shut" : "eyes";
    const bool hasWings = figure.skeleton().hasWings;
    switch (figure.pose()) {
    case Pose::Slide:
    case Pose::Idle:
        return {0, 0, 10 + 3 * wave, -10 - 3 * wave, 0.8 + 0.8 * wave, 0, -52 + 5 * wave, 6 * wave, resting};
    case Pose::Crouch:
        return {0, 0, hasWings ? 40.0 : -25.0, -35, 0.6 + 0.6 * wave, 0, -12, 5 * wave - 14, resting};
    case Pose::Run: {
        const double arm = (hasWings ? 22 : 55) * wave;
        const double flap = hasWings ? 30 : 0;
        return {48 * wave, -48 * wave, flap - arm, arm - flap, bounce, 5, 11 * flutter, 8 * flutter - 20};
    }
    case Pose::Jump:
        if (hasWings)
            return {30, 15, 55 + 28 * wave, -55 - 28 * wave, 0, 0, -45 + 6 * wave, -25};
        return {35, -55, 50, -130, 0, -2, -42 + 6 * wave, -38 + 4 * wave};
    case Pose::Fall:
        if (hasWings)
            return {22, 12, 98 + 9 * wave, -98 - 9 * wave, 0, 3, 34 + 8 * flutter, 10};
        return {20, -22, 105 + 14 * wave, -105 + 14 * wave, 0, 2, 34 + 8 * flutter, 16 + 5 * wave};
    case Pose::Dying: return {25, -35, 115, -115, 2, -6, -30, -30, "eyes-out"};
    case Pose::Cheering:
        return {12, -12, 122 + 16 * flutter, -112 - 12 * flutter, 0, 3 * wave, -25, 14 * wave, "eyes-glad"};
    }
    return {};
}

void paintLegs(QPainter& painter, SvgSheet& sheet, const Figure& figure, const Posture& posture)
{
    const QPointF hip = figure.skeleton().hip;
    for (const auto& [x, angle] : {std::pair(hip.x(), posture.farLeg), {-hip.x(), posture.nearLeg}}) {
        // The legs are too short to pass each other by swinging alone, so in a run the hips swing too.
        const QPointF joint(figure.pose() == Pose::Run ? -angle * hip.x() / 45 : x, hip.y());
        const QPointF shin = QTransform().rotate(angle).map(QPointF(0, -hip.y() - ankleHeight));
        sheet.draw(painter, figure.part("leg"), joint, angle);
        sheet.draw(painter, figure.foot(), joint + shin, 0.7 * angle);
    }
}

void paintCrouchedFeet(QPainter& painter, SvgSheet& sheet, const Figure& figure, int frame)
{
    const double step = figure.isShuffling ? 5 * waveOf(frame) : 0;
    const double lift = figure.isShuffling ? 3 * waveOf(frame + frameCount / 4) : 0;
    sheet.draw(painter, figure.foot(), {9 + step, -ankleHeight - std::max(0.0, lift)});
    sheet.draw(painter, figure.foot(), {-12 - step, -ankleHeight + std::min(0.0, lift)});
}

void paintTail(QPainter& painter, SvgSheet& sheet, const Figure& figure, const Posture& posture)
{
    const Skeleton& bones = figure.skeleton();
    const bool isCrouching = figure.pose() == Pose::Crouch;
    const double swordAngle = isCrouching ? 76 : 38;
    sheet.draw(painter, figure.part("tail"), isCrouching ? QPointF(bones.tail.x(), -14) : bones.tail,
               bones.hasSword ? swordAngle : posture.tail);
}

void paintPuppet(QPainter& painter, SvgSheet& sheet, const Figure& figure, const Look& look)
{
    const Skeleton& bones = figure.skeleton();
    const Posture posture = postureOf(figure, look.frame);
    const bool isHero = look.symbol == adventure::hero;
    const QString team = isHero ? "hero" : "helper";
    const bool isCrouching = figure.pose() == Pose::Crouch;

    // In a crouch the head keeps most of its size, and the body folds into the room that is left.
    const QSizeF headScale = isCrouching ? QSizeF(1, 0.8) : QSizeF(1, 1);
    const QPointF head(isCrouching ? 2 : 0, bones.headRadius * headScale.height() - figure.size().height());
    const double neck = isCrouching ? head.y() + bones.headRadius * headScale.height() - 2 : bones.neck;
    const double fold = neck / bones.neck;
    const auto folded = [&](double x, double y) { return QPointF(x, y * fold); };
    const bool isGliding = bones.hasWings && figure.pose() == Pose::Fall;
    const QSizeF armScale = QSizeF(1, 1) * (isGliding ? 1.35 : isCrouching ? 0.65 : 1);

    const QTransform ground = painter.transform();
    painter.translate(0, bones.hip.y() + posture.sag);
    painter.rotate(posture.lean);
    painter.translate(0, -bones.hip.y());
    const QTransform trunk = painter.transform();
    paintTail(painter, sheet, figure, posture);
    if (isHero)
        sheet.draw(painter, "scarf", {-17 * bones.collarWidth, neck}, posture.scarf);
    sheet.draw(painter, figure.part("arm"), folded(bones.shoulder.x(), bones.shoulder.y()), posture.farArm,
               {-armScale.width(), armScale.height()});
    if (!isCrouching) {
        painter.setTransform(ground);
        paintLegs(painter, sheet, figure, posture);
        painter.setTransform(trunk);
    }
    sheet.draw(painter, figure.part("body-" + team), folded(0, bones.hip.y()), 0,
               {isCrouching ? 1.08 : 1, fold});
    if (isCrouching) {
        painter.setTransform(ground);
        paintCrouchedFeet(painter, sheet, figure, look.frame);
        painter.setTransform(trunk);
    }
    sheet.draw(painter, "collar-" + team, {0, neck}, 0, {bones.collarWidth, headScale.height()});
    sheet.draw(painter, figure.part("head"), head, 0, headScale);
    sheet.draw(painter, figure.part(posture.eyes), head, 0, headScale);
    if (!isHero)
        sheet.draw(painter, "bow", head + QPointF(bones.bow.x(), bones.bow.y() * headScale.height()),
                   -38 + posture.scarf / 8);
    sheet.draw(painter, figure.part("arm"), folded(-bones.shoulder.x(), bones.shoulder.y()), posture.nearArm,
               armScale);
    painter.setTransform(ground);
}

/// The ring of smoke and stars into which a figure vanishes.
void paintPuff(QPainter& painter, SvgSheet& sheet, QPointF centre, double radius, double progress)
{
    constexpr int pieces = 8;
    const double size = 1.3 * std::sin((0.15 + 0.77 * progress) * fullTurn / 2);
    for (int i = 0; i < pieces; ++i) {
        const double angle = fullTurn * i / pieces;
        const QPointF way(std::sin(angle), -std::cos(angle));
        sheet.draw(painter, i % 2 == 0 ? "smoke" : "star", centre + way * radius * (0.45 + 0.55 * progress),
                   50 * i + 90 * progress, {size, size});
    }
}

void paintDyingPlayer(QPainter& painter, SvgSheet& sheet, const Figure& figure, const Look& look)
{
    const double progress = progressOf(look.frame);
    // It reels at full size first, so that the players see who was hit.
    const double gone = std::max(0.0, (progress - 0.4) / 0.6);
    const QPointF centre(0, -figure.size().height() / 2);
    if (const double size = 1 - 1.25 * gone; size > 0) {
        painter.save();
        painter.translate(centre - QPointF(0, 12 * std::sin(progress * fullTurn / 2)));
        painter.rotate(-40 * progress - 200 * gone);
        painter.scale(size, size);
        painter.translate(-centre);
        paintPuppet(painter, sheet, figure, look);
        painter.restore();
    }
    if (gone > 0)
        paintPuff(painter, sheet, centre, 44, gone);
}

double loopsPerSecond(const Figure& figure)
{
    switch (figure.pose()) {
    case Pose::Run: return figure.skeleton().stridesPerSecond;
    case Pose::Jump:
    case Pose::Fall: return 2.2;
    case Pose::Cheering: return 1.2;
    default: return figure.isShuffling ? 2.4 : 0.45;
    }
}

/// Puts 0:0 under its middle and turns it the way it goes. A dying one is drawn here, and then it returns
/// false.
bool beginMonster(QPainter& painter, SvgSheet& sheet, const Look& look, const char* body)
{
    const QPointF size = adventure::monsterSize.toPointF() * SvgSheet::cell;
    painter.translate(size.x() / 2, size.y());
    painter.scale((look.shape & 1) != 0 ? -1 : 1, 1);
    if ((look.shape & 2) == 0)
        return true;
    const double progress = progressOf(look.frame);
    const double flat = std::min(1.0, 0.5 + 3 * progress);
    const double gone = std::max(0.0, 2 * progress - 1);
    if (gone < 0.8) {
        const QSizeF squash = QSizeF(1 + 0.25 * flat, 1 - 0.5 * flat) * (1 - gone * gone);
        sheet.draw(painter, body, {0, 2}, 0, squash);
        sheet.draw(painter, "monster-face-out", {0, 2}, 0, squash);
    }
    if (gone > 0)
        paintPuff(painter, sheet, {0, -18}, 30, gone);
    return false;
}

void paintWalking(QPainter& painter, SvgSheet& sheet, const Look& look,
                  std::initializer_list<const char*> parts)
{
    const double stride = waveOf(look.frame);
    const double lift = 4 * waveOf(look.frame + frameCount / 4);
    const double wobble = 0.03 * waveOf(2 * look.frame);
    sheet.draw(painter, "monster-foot", {11 + 5 * stride, -std::max(0.0, lift)});
    for (const char* part : parts)
        sheet.draw(painter, part, {}, 3 * stride, {1 + wobble, 1 - wobble});
    sheet.draw(painter, "monster-foot", {-12 - 5 * stride, std::min(0.0, lift)});
}

} // namespace

int frameOfProgress(double progress)
{
    return std::clamp(static_cast<int>(progress * frameCount), 0, frameCount - 1);
}

int frameOfLoop(double loops)
{
    return frameOfProgress(loops - std::floor(loops));
}

double progressOf(int frame)
{
    return frame / (frameCount - 1.0);
}

double waveOf(int frame)
{
    return std::sin(fullTurn * frame / frameCount);
}

Look playerLook(const Sprite& sprite, double seconds)
{
    const int usualForm = sprite.symbol == adventure::helper ? 1 : 0;
    const int form = sprite.variant == 0 ? usualForm : adventure::formOfVariant(sprite.variant);
    const Figure figure{.form =
                            static_cast<quint8>(std::clamp(form, 0, static_cast<int>(skeletons.size()) - 1)),
                        .poseIndex = static_cast<quint8>(sprite.pose),
                        .facesLeft = sprite.facing == Facing::Left,
                        .isShuffling = sprite.pose == Pose::Crouch && sprite.motion.x != 0,
                        .hasShield = sprite.hasShield,
                        .hasSpeedBoots = sprite.hasSpeedBoots,
                        .hasJumpBoots = sprite.hasJumpBoots};
    return {sprite.symbol, figure.toShape(),
            sprite.pose == Pose::Dying ? frameOfProgress(sprite.progress)
                                       : frameOfLoop(seconds * loopsPerSecond(figure))};
}

Look monsterLook(const Sprite& sprite, double seconds)
{
    const bool isDying = sprite.pose == Pose::Dying;
    return {sprite.symbol, (isDying ? 2 : 0) | (sprite.facing == Facing::Left ? 1 : 0),
            isDying ? frameOfProgress(sprite.progress) : frameOfLoop(1.6 * seconds)};
}

void paintPlayer(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const Figure figure = Figure::fromShape(look.shape);
    const QSizeF size = figure.size();
    const QPointF centre(0, -size.height() / 2);
    const double wave = waveOf(look.frame);
    painter.translate(size.width() / 2, size.height());
    painter.scale(figure.facesLeft ? -1 : 1, 1);
    if (figure.pose() == Pose::Dying)
        return paintDyingPlayer(painter, sheet, figure, look);
    if (figure.pose() == Pose::Cheering) {
        painter.translate(0, -9 * std::abs(wave));
        sheet.draw(painter, "glow", centre, 0, {1.6, 1.9});
    }
    paintPuppet(painter, sheet, figure, look);
    if (figure.hasShield) {
        constexpr double drawnSize = 100;
        sheet.draw(painter, "bubble", centre, 0, (size + QSizeF(42 + 2 * wave, 28 - 2 * wave)) / drawnSize);
    }
}

void paintMonster(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    if (beginMonster(painter, sheet, look, "monster-body"))
        paintWalking(painter, sheet, look, {"monster-body", "monster-face"});
}

void paintSpikedWalker(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    if (beginMonster(painter, sheet, look, "walker-body"))
        paintWalking(painter, sheet, look, {"walker-body"});
}

void paintFlyer(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    if (!beginMonster(painter, sheet, look, "flyer-body"))
        return;
    const double beat = waveOf(2 * look.frame);
    painter.translate(0, -2 * beat);
    for (const double side : {-1, 1})
        sheet.draw(painter, "flyer-wing", {15 * side, -28}, 32 * beat * side, {side, 1});
    for (const char* part : {"flyer-body", "flyer-face"})
        sheet.draw(painter, part);
}

} // namespace tilecade::adventure_art
