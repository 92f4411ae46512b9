#include "render/level_picture.h"

#include "contract/registry.h"
#include "render/grid_painter.h"

#include <QPainter>

namespace tilecade {
namespace {

QImage paintView(const LevelSchema& level, const GridPainter& grid, const Viewport& view,
                 GridPainter::Outside outside)
{
    QImage image(view.size, QImage::Format_RGB32);
    QPainter painter(&image);
    grid.theme().paintBackdrop(painter, view, level.rows.size());
    grid.paintTerrain(painter, level.rows, view, 0, outside);
    grid.paintMarkers(painter, level.rows, view);
    return image;
}

void paintSprites(QPainter& painter, const Game& game, const GridPainter& grid, const Viewport& view)
{
    std::vector<Sprite> sprites;
    game.collectSprites(view.visibleArea(), sprites);
    for (const Sprite& sprite : sprites)
        grid.paintSprite(painter, sprite, view);
}

/// The whole board of a game that has just begun, which shows what its rows leave to chance.
QImage paintOpening(const Game& game, const GridPainter& grid, QSize size)
{
    const QSize cells = game.board().size();
    const int cellSize =
        std::max(2, std::min(size.width() / (cells.width() + 1), size.height() / (cells.height() + 1)));
    const QSize spare = size - cells * cellSize;
    const Viewport view{size, static_cast<double>(cellSize), {spare.width() / 2, spare.height() / 2}};
    QImage image = paintView({game.board()}, grid, view, GridPainter::Outside::Hidden);
    QPainter painter(&image);
    paintSprites(painter, game, grid, view);
    return image;
}

/// Where the board starts along one axis: centred if it fits, or else with `focus` as near the middle as may
/// be.
int originAround(double focus, int board, int view)
{
    return board <= view ? (view - board) / 2 : std::clamp(qRound(view / 2.0 - focus), view - board, 0);
}

/// A small board whole, a large one around a cell.
Viewport viewAround(QPoint cell, QSize board, QSize size, int cellSize)
{
    const QPoint focus = cell * cellSize;
    const QPoint origin(originAround(focus.x(), board.width() * cellSize, size.width()),
                        originAround(focus.y(), board.height() * cellSize, size.height()));
    return {size, static_cast<double>(cellSize), origin};
}

Viewport thumbnailView(QPoint cell, QSize board, QSize size)
{
    constexpr int mostRows = 20;
    const QSize cells = board.expandedTo({1, 1});
    const int covering =
        std::max((size.width() - 1) / cells.width(), (size.height() - 1) / cells.height()) + 1;
    return viewAround(
        cell, cells, size,
        std::clamp(covering, std::max(4, size.height() / mostRows), std::max(4, size.height() / 5)));
}

QPoint startOf(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    const std::optional<Symbol> start = kind ? kind->startSymbol() : std::nullopt;
    return (start ? level.rows.find(*start) : std::nullopt).value_or(QPoint());
}

bool showsWholeBoard(const LevelSchema& level)
{
    return traitsOf(level).camera == PlayTraits::Camera::ShowsBoard;
}

} // namespace

QImage renderLevel(const LevelSchema& level, ThemeLibrary& themes)
{
    constexpr double mostPixels = 16e6;
    constexpr int longestSide = 32'000; // QPainter's limit
    const GridPainter grid(level, themes);
    if (const auto generated = level.rows.size().isEmpty() ? startGame(level) : Failure{})
        return paintOpening(**generated, grid, ((*generated)->board().size() + QSize(1, 1)) * 32);
    const QSize cells = level.rows.size().expandedTo({1, 1});
    const int cellSize =
        std::min({32, static_cast<int>(std::sqrt(mostPixels / cells.width() / cells.height())),
                  longestSide / std::max(cells.width(), cells.height())});
    if (cellSize < GridPainter::smallestCell && !level.rows.size().isEmpty())
        return grid.overview(level.rows).scaled(cells * cellSize);
    return paintView(level, grid, {cells * cellSize, static_cast<double>(cellSize), {}},
                     GridPainter::Outside::Hidden);
}

QImage renderThumbnail(const LevelSchema& level, ThemeLibrary& themes, QSize size)
{
    if (const auto game = showsWholeBoard(level) ? startGame(level) : Failure{})
        return paintOpening(**game, GridPainter(level, themes), size);
    return paintView(level, GridPainter(level, themes),
                     thumbnailView(startOf(level), level.rows.size(), size), GridPainter::Outside::Shown);
}

QImage renderPreview(const LevelSchema& level, ThemeLibrary& themes, QSize size)
{
    constexpr int smallestCell = 8;
    constexpr int largestCell = 48;
    const QSize cells = level.rows.size().expandedTo({1, 1});
    const int fitting = std::min(size.width() / cells.width(), size.height() / cells.height());
    const Viewport view =
        viewAround(startOf(level), cells, size, std::clamp(fitting, smallestCell, largestCell));
    return paintView(level, GridPainter(level, themes), view, GridPainter::Outside::Hidden);
}

QImage renderThumbnail(const LevelSchema& level, const Game& game, ThemeLibrary& themes, QSize size)
{
    const GridPainter grid(level, themes);
    if (showsWholeBoard(level))
        return paintOpening(game, grid, size);
    const Viewport view = thumbnailView(game.avatar(0).box.center().toPoint(), game.board().size(), size);
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    grid.theme().paintBackdrop(painter, view, game.board().size());
    grid.paintTerrain(painter, game.board(), view, 0, GridPainter::Outside::Shown);
    paintSprites(painter, game, grid, view);
    return image;
}

} // namespace tilecade
