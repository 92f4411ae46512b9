#include "snake/view/snake_theme.h"

#include "snake/snake_board.h"
#include "snake/snake_options.h"

#include <QPainter>
#include <QPainterPath>

namespace tilecade {
namespace {

constexpr int glideFrames = 8;
constexpr double bodyRadius = 21;
constexpr double edgeWidth = 3;
constexpr QColor snakeSkin(0x3f, 0x8c, 0xff);
constexpr QColor snakeEdge(0x1c, 0x24, 0x5c);

struct SnakePiece {
    snake::Part part;
    Facing entered;
    Facing facing;
    bool isDead = false;

    int toShape() const
    {
        return static_cast<int>(part) | static_cast<int>(entered) << 2 | static_cast<int>(facing) << 4 |
               (isDead ? 64 : 0);
    }
    static SnakePiece fromShape(int shape)
    {
        return {static_cast<snake::Part>(shape & 3), allFacings.at(shape >> 2 & 3),
                allFacings.at(shape >> 4 & 3), (shape & 64) != 0};
    }
};

/// From the middle of a cell to its edge, in the sheet's units.
QPointF toEdge(Facing facing)
{
    return QPointF(stepOf(facing)) * SvgSheet::cell / 2;
}

double degreesOf(Facing facing)
{
    return std::array{0.0, 180.0, 90.0, 270.0}.at(static_cast<size_t>(facing));
}

void strokeBody(QPainter& painter, const QPainterPath& path)
{
    painter.strokePath(path, QPen(snakeEdge, 2 * (bodyRadius + edgeWidth), Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(path, QPen(snakeSkin, 2 * bodyRadius, Qt::SolidLine, Qt::FlatCap));
}

/// Discs along the path that grow from a tip to the body's width, cut off where the next cell begins.
void paintTail(QPainter& painter, const QPainterPath& path, Facing facing)
{
    constexpr double taperLength = 46;
    const QPointF nextCell = 2 * toEdge(facing) - QPointF(32, 32);
    painter.setClipRegion(QRegion(-96, -96, 192, 192).subtracted(QRect(nextCell.toPoint(), QSize(64, 64))));
    painter.setPen(Qt::NoPen);
    const auto length = static_cast<int>(path.length());
    for (const auto& [color, extra] : {std::pair(snakeEdge, edgeWidth), {snakeSkin, 0.0}}) {
        painter.setBrush(color);
        for (int along = 0; along <= length; ++along) {
            const double radius = 6 + (bodyRadius - 6) * std::min(1.0, along / taperLength) + extra;
            painter.drawEllipse(path.pointAtPercent(static_cast<double>(along) / length), radius, radius);
        }
    }
}

} // namespace

SnakeTheme::SnakeTheme(const LevelSchema& level)
    : BoardTheme("snake", {"orchard",
                           {0xb4, 0xe0, 0x7e},
                           {0xa8, 0xd7, 0x70},
                           snake::options::borders.in(level) ? QColor(0x6b, 0x42, 0x2b) : QColor(Qt::white),
                           snake::options::borders.in(level) ? Qt::SolidLine : Qt::DotLine}),
      m_firstHeading(snake::facingNamed(snake::options::direction.in(level)))
{}

QColor SnakeTheme::color(Symbol symbol) const
{
    if (symbol == emptySymbol)
        return floorColor();
    if (symbol == snake::wall)
        return {0x76, 0x7c, 0xa0};
    return snake::appleSymbols.find(symbol) == std::u32string_view::npos ? snakeSkin
                                                                         : QColor(0xf0, 0x3e, 0x4d);
}

Look SnakeTheme::tileLook(const Neighbours& around, QPoint cell, double /*seconds*/) const
{
    const Symbol symbol = around.at(0, 0);
    if (symbol == snake::wall)
        return {symbol, std::abs(cell.x() * 7 + cell.y() * 5) % 3};
    std::optional<Facing> entered;
    for (const Facing facing : allFacings) {
        if (around.at(-stepOf(facing).x(), -stepOf(facing).y()) == snake::bodySymbol(facing))
            entered = facing;
    }
    using enum snake::Part;
    const bool isHead = symbol == snake::head;
    const Facing heading = entered == opposite(m_firstHeading) ? opposite(m_firstHeading) : m_firstHeading;
    const Facing facing = isHead ? heading : allFacings.at(snake::bodySymbols.find(symbol));
    const snake::Part part = isHead ? (entered ? Head : HeadAlone) : entered ? Body : Tail;
    return {snake::head, SnakePiece{part, entered.value_or(facing), facing}.toShape(), glideFrames};
}

Look SnakeTheme::spriteLook(const Sprite& sprite, double seconds) const
{
    if (sprite.symbol != snake::head)
        return {sprite.symbol, 0, static_cast<int>(seconds * 10) % 12};
    const SnakePiece piece{static_cast<snake::Part>(sprite.variant), sprite.entered, sprite.facing,
                           sprite.pose == Pose::Dying};
    return {sprite.symbol, piece.toShape(), qRound(sprite.progress * glideFrames)};
}

void SnakeTheme::paint(QPainter& painter, const Look& look)
{
    painter.scale(1 / SvgSheet::cell, 1 / SvgSheet::cell);
    if (look.symbol == snake::wall) {
        sheet().draw(painter, QStringLiteral("wall-%1").arg(look.shape));
        return;
    }
    painter.translate(SvgSheet::cell / 2, SvgSheet::cell / 2);
    if (look.symbol == snake::head) {
        paintSnake(painter, look);
        return;
    }
    const double pulse = 0.95 + 0.015 * std::abs(look.frame - 6);
    sheet().draw(painter, "apple-" + symbolText(look.symbol), {}, 0, {pulse, pulse});
}

void SnakeTheme::paintSnake(QPainter& painter, const Look& look)
{
    using enum snake::Part;
    const SnakePiece piece = SnakePiece::fromShape(look.shape);
    const QPointF entry = -toEdge(piece.entered);
    // A gliding end is still this far back, towards the middle of the cell that it came from.
    const QPointF lag = 2 * entry * (1 - static_cast<double>(look.frame) / glideFrames);
    QPainterPath path(piece.part == Tail ? lag - toEdge(piece.facing) * (lag.isNull() ? 0.4 : 0) : entry);
    if (piece.part == Body || piece.part == Tail)
        path.quadTo({}, toEdge(piece.facing));
    if (piece.part == Tail) {
        paintTail(painter, path, piece.facing);
    } else if (piece.part == Body) {
        strokeBody(painter, path);
        sheet().draw(painter, "spot", path.pointAtPercent(0.5), -path.angleAtPercent(0.5));
    } else {
        if (piece.part == Head && look.frame > glideFrames / 2) {
            path.lineTo(lag);
            strokeBody(painter, path);
        }
        sheet().draw(painter, "head", lag, degreesOf(piece.facing));
        sheet().draw(painter, piece.isDead ? "eyes-out" : "eyes", lag, degreesOf(piece.facing));
    }
}

} // namespace tilecade
