#include "sokoban_art.h"

#include "sokoban_game.h"
#include "sokoban_kind.h"

#include <render/viewport.h>

#include <QPainter>

using namespace tilecade;

namespace sokoban {
namespace {

constexpr QColor night(0x1d, 0x22, 0x3b);
constexpr QColor sand(0xef, 0xe0, 0xc0);
constexpr QColor slate(0x66, 0x78, 0xa8);
constexpr QColor wood(0xe0, 0x98, 0x48);
constexpr QColor green(0x45, 0xb8, 0x78);
constexpr QColor red(0xe5, 0x4f, 0x4a);
constexpr QColor skin(0xff, 0xd2, 0xa6);
constexpr QColor shadow(0x40, 0x28, 0x10, 0x40);

// All of these draw in cells: 0:0 is the top left corner, and 1:1 the bottom right one.

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QColor& color)
{
    painter.setBrush(color);
    painter.drawRoundedRect(area, radius, radius);
}

void paintWall(QPainter& painter, bool showsFront)
{
    painter.fillRect(QRectF(0, 0, 1, 1), slate.darker(135));
    fillRounded(painter, {0.03, 0.03, 0.94, 0.44}, 0.07, slate);
    fillRounded(painter, {0.03, 0.53, 0.44, 0.44}, 0.07, slate.lighter(108));
    fillRounded(painter, {0.53, 0.53, 0.44, 0.44}, 0.07, slate.darker(106));
    if (showsFront) {
        painter.fillRect(QRectF(0, 0.82, 1, 0.18), slate.darker(175));
        painter.fillRect(QRectF(0, 1, 1, 0.1), shadow);
    }
}

void paintGoal(QPainter& painter)
{
    painter.setPen(QPen(green, 0.07));
    fillRounded(painter, {0.2, 0.2, 0.6, 0.6}, 0.14, green.lighter(165));
    painter.setPen(Qt::NoPen);
    fillRounded(painter, {0.4, 0.4, 0.2, 0.2}, 0.1, green);
}

void paintCrate(QPainter& painter, const QColor& color)
{
    fillRounded(painter, {0.08, 0.14, 0.88, 0.85}, 0.12, shadow);
    fillRounded(painter, {0.07, 0.1, 0.86, 0.84}, 0.1, color.darker(165));
    fillRounded(painter, {0.07, 0.05, 0.86, 0.8}, 0.1, color);
    fillRounded(painter, {0.19, 0.17, 0.62, 0.56}, 0.03, color.darker(135));
    painter.setPen(QPen(color.lighter(112), 0.11, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(0.22, 0.2, 0.78, 0.7));
    painter.drawLine(QLineF(0.22, 0.7, 0.78, 0.2));
}

void paintKeeper(QPainter& painter, Facing facing)
{
    const double turn = 0.08 * stepOf(facing).x();
    fillRounded(painter, {0.16, 0.8, 0.68, 0.18}, 0.3, shadow);
    for (const double x : {0.28, 0.53})
        fillRounded(painter, {x, 0.78, 0.19, 0.15}, 0.06, night);
    fillRounded(painter, {0.13, 0.6, 0.74, 0.15}, 0.08, skin.darker(108));
    fillRounded(painter, {0.25, 0.52, 0.5, 0.33}, 0.12, red.darker(112));
    fillRounded(painter, {0.22, 0.12, 0.56, 0.52}, 0.24, facing == Facing::Up ? wood.darker(200) : skin);
    painter.setBrush(red);
    painter.drawChord(QRectF(0.21, 0.03, 0.58, 0.54), 0, 180 * 16);
    if (facing == Facing::Up)
        return;
    fillRounded(painter, {0.19 + turn, 0.26, 0.62, 0.08}, 0.04, red.darker(135));
    for (const double x : {0.36, 0.57})
        fillRounded(painter, {x + turn, 0.39, 0.07, 0.11}, 0.035, night);
}

class WarehouseTheme final : public Theme {
public:
    QColor color(Symbol symbol) const override
    {
        switch (symbol) {
        case wall: return slate;
        case keeper: return red;
        case crate: return wood;
        case goal:
        case storedCrate: return green;
        default: return sand;
        }
    }

    void paintBackdrop(QPainter& painter, const Viewport& view, QSize board) override
    {
        painter.fillRect(QRect({}, view.size), night);
        const QRect cells = view.visibleCells() & QRect({}, board);
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x)
                painter.fillRect(view.toPixels(QRectF(x, y, 1, 1)),
                                 (x + y) % 2 == 0 ? sand : sand.darker(104));
        }
    }

private:
    // A Look names a picture. Theme calls paint() once for each look and size, and keeps the image.
    Look tileLook(const Neighbours& around, QPoint /*cell*/, double /*seconds*/) const override
    {
        return {.symbol = around.at(0, 0), .shape = around.at(0, 1) != wall};
    }

    Look spriteLook(const Sprite& sprite, double /*seconds*/) const override
    {
        return {.symbol = sprite.symbol, .shape = static_cast<int>(sprite.facing)};
    }

    void paint(QPainter& painter, const Look& look) override
    {
        painter.setPen(Qt::NoPen);
        switch (look.symbol) {
        case wall: return paintWall(painter, look.shape != 0);
        case goal: return paintGoal(painter);
        case keeper: return paintKeeper(painter, static_cast<Facing>(look.shape));
        default: return paintCrate(painter, color(look.symbol));
        }
    }
};

} // namespace

const GameArt& art()
{
    static const GameArt sokobanArt{
        .kind = &kind(),
        .makeTheme = [](const LevelSchema& /*level*/) -> std::unique_ptr<Theme> {
            return std::make_unique<WarehouseTheme>();
        },
    };
    return sokobanArt;
}

} // namespace sokoban
