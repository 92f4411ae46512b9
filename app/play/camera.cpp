#include "play/camera.h"

#include "render/grid_painter.h"

#include <algorithm>

namespace tilecade {
namespace {

constexpr double fewestRows = 12;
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

} // namespace

Viewport Camera::follow(QSize size, QSize board, QPointF player)
{
    const double rows = std::clamp(board.height() + edgeMargin, fewestRows, mostRows);
    const double cellSize = std::max<double>(
        GridPainter::smallestCell, std::ceil(std::min(size.height() / rows, size.width() / fewestColumns)));
    const QSizeF view = QSizeF(size) / cellSize;
    const QPointF from = m_corner.value_or(player - QPointF(view.width(), view.height()) / 2);
    const QPointF corner(
        followAxis(from.x(), player.x(), view.width(), -edgeMargin, board.width() + edgeMargin),
        followAxis(from.y(), player.y(), view.height(), 0, board.height() + edgeMargin));
    m_corner = corner;
    return {size, cellSize, (-corner * cellSize).toPoint()};
}

} // namespace tilecade
