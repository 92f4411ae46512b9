#include "render/camera.h"

#include "render/grid_painter.h"

#include <algorithm>

namespace tilecade {
namespace {

constexpr double fewestRows = 12;
constexpr double mostRowsInView = 18;
constexpr double fewestColumns = 20;
/// Shows that the sides are walls and the bottom is lava.
constexpr double edgeMargin = 0.5;

double followAxis(double corner, double player, double view, double low, double high)
{
    if (view >= high - low)
        return (low + high - view) / 2;
    return std::clamp(std::clamp(corner, player - view * 2 / 3, player - view / 3), low, high - view);
}

/// How a board that is seen whole sits in its room, in cells.
struct BoardFit {
    /// Left free around it, both sides together.
    double margin;
    /// Keeps the cells of a small board from growing huge.
    double fewestRows;
};

/// Where the HUD frames the board, that takes the place of a wide margin.
BoardFit boardFitFor(PlayTraits::Hud hud)
{
    return hud == PlayTraits::Hud::ScorePanel ? BoardFit{2, fewestRows} : BoardFit{1, 7.5};
}

/// A board too large to be seen whole scrolls after all.
double wholeBoardCellSize(QSize size, QSize board, BoardFit fit)
{
    constexpr double smallest = 4;
    const double fitting =
        std::min({size.width() / (board.width() + fit.margin), size.height() / (board.height() + fit.margin),
                  size.height() / fit.fewestRows});
    return fitting >= smallest ? std::floor(fitting) : std::max(smallest, std::ceil(size.height() / 50.0));
}

double scrollingCellSize(QSize size, QSize board)
{
    const double rows = std::clamp(board.height() + edgeMargin, fewestRows, mostRowsInView);
    return std::max<double>(GridPainter::smallestCell,
                            std::ceil(std::min(size.height() / rows, size.width() / fewestColumns)));
}

} // namespace

Viewport Camera::follow(QSize size, QSize board, QPointF player, const PlayTraits& traits, double widthShare)
{
    const bool isWhole = traits.camera == PlayTraits::Camera::ShowsBoard;
    const double cellSize =
        isWhole ? wholeBoardCellSize(size, board, boardFitFor(traits.hud)) : scrollingCellSize(size, board);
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
