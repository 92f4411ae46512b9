#include "play/camera.h"

#include "render/grid_painter.h"

#include <algorithm>

namespace tilecade {
namespace {

constexpr double fewestRows = 12;
constexpr double fewestArenaRows = 7.5;
constexpr double mostRows = 18;
constexpr double fewestColumns = 20;
/// Shows that the sides are walls and the bottom is lava.
constexpr double edgeMargin = 0.5;

double followAxis(double corner, double player, double view, double low, double high)
{
    if (view >= high - low)
        return (low + high - view) / 2;
    return std::clamp(std::clamp(corner, player - view * 2 / 3, player - view / 3), low, high - view);
}

/// With room for a frame. A board too large for that scrolls after all.
double wholeBoardCellSize(QSize size, QSize board, PlayStyle style)
{
    constexpr double smallest = 4;
    const bool isArena = style == PlayStyle::Arena;
    const double frame = isArena ? 1 : 2;
    const double fitting =
        std::min({size.width() / (board.width() + frame), size.height() / (board.height() + frame),
                  size.height() / (isArena ? fewestArenaRows : fewestRows)});
    return fitting >= smallest ? std::floor(fitting) : std::max(smallest, std::ceil(size.height() / 50.0));
}

double courseCellSize(QSize size, QSize board)
{
    const double rows = std::clamp(board.height() + edgeMargin, fewestRows, mostRows);
    return std::max<double>(GridPainter::smallestCell,
                            std::ceil(std::min(size.height() / rows, size.width() / fewestColumns)));
}

} // namespace

Viewport Camera::follow(QSize size, QSize board, QPointF player, PlayStyle style, double widthShare)
{
    const bool isWhole = style != PlayStyle::Course;
    const double cellSize = isWhole ? wholeBoardCellSize(size, board, style) : courseCellSize(size, board);
    const QSizeF view = QSizeF(size.width() * widthShare, size.height()) / cellSize;
    const QPointF from = m_corner.value_or(player - QPointF(view.width(), view.height()) / 2);
    const QPointF corner(
        followAxis(from.x(), player.x(), view.width(), -edgeMargin, board.width() + edgeMargin),
        followAxis(from.y(), player.y(), view.height(), isWhole ? -edgeMargin : 0,
                   board.height() + edgeMargin));
    m_corner = corner;
    return {size, cellSize, (-corner * cellSize).toPoint()};
}

} // namespace tilecade
