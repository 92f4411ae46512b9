#include "platformer/guides.h"

#include "platformer/level_parser.h"
#include "platformer/player.h"
#include "platformer/symbols.h"

namespace tilecade {
namespace {

QPoint lastFreeCell(const SymbolGrid& rows, QPoint cell, QPoint step)
{
    while (rows.contains(cell + step) && !LevelParser::obstacleFromSymbol(rows.at(cell + step)))
        cell += step;
    return cell;
}

Path traceJump(const Level& level, QPoint cell, Button direction)
{
    constexpr int longestFlight = 85;
    Player player{Vector(cell)};
    player.held = direction;
    player.speed.y = -Player::jumpSpeed;
    Path path;
    for (int tick = 0; tick < longestFlight; ++tick) {
        path.append({player.left() + player.size.x / 2, player.bottom()});
        const bool isFalling = player.speed.y >= 0;
        const Contacts contacts = player.move(tickSeconds, level);
        if (contacts.sideways || contacts.hasLava() || (contacts.vertical && isFalling))
            break;
    }
    return path;
}

} // namespace

QList<Path> fireballPaths(const LevelSchema& level)
{
    const SymbolGrid& rows = level.rows;
    const QPointF centre(0.5, 0.5);
    QList<Path> paths;
    QPoint rowDrawnTo(-1, -1);
    std::vector<int> bounceDrawnTo(rows.width(), -1);
    std::vector<int> columnDrawnTo(rows.width(), -1);
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        const int x = cell.x();
        if (symbol == platformer::horizontalFireball && (cell.y() != rowDrawnTo.y() || x > rowDrawnTo.x())) {
            rowDrawnTo = lastFreeCell(rows, cell, {1, 0});
            paths.append({lastFreeCell(rows, cell, {-1, 0}) + centre, rowDrawnTo + centre});
        } else if (symbol == platformer::verticalFireball && cell.y() > bounceDrawnTo[x]) {
            bounceDrawnTo[x] = columnDrawnTo[x] = lastFreeCell(rows, cell, {0, 1}).y();
            paths.append({lastFreeCell(rows, cell, {0, -1}) + centre, QPoint(x, columnDrawnTo[x]) + centre});
        } else if (symbol == platformer::fireRain && cell.y() > columnDrawnTo[x]) {
            columnDrawnTo[x] = lastFreeCell(rows, cell, {0, 1}).y();
            paths.append({cell + centre, QPoint(x, columnDrawnTo[x]) + centre});
        }
    });
    return paths;
}

QList<Path> jumpArcs(const LevelSchema& level, QPoint cell)
{
    // No jump leaves this window, so the cost does not depend on the size of the level.
    const QRect window = QRect(cell - QPoint(12, 7), QSize(25, 18)) & level.rows.bounds();
    const Level nearby(LevelParser::createGrid(level.rows.section(window)));
    const QPoint start = cell - window.topLeft();
    if (!level.rows.contains(cell) ||
        nearby.obstacleAt(Vector(start) + Player::offsetInCell, Player::boxSize))
        return {};
    QList<Path> arcs{traceJump(nearby, start, Button::Left), traceJump(nearby, start, Button::Right)};
    for (Path& arc : arcs) {
        for (QPointF& point : arc)
            point += window.topLeft();
    }
    return arcs;
}

} // namespace tilecade
