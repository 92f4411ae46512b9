#include "adventure/surroundings.h"

#include "adventure/symbols.h"
#include "adventure/tiles.h"

#include <algorithm>

namespace tilecade::adventure {

namespace {

/// An extent along the axis of a move.
struct Span {
    int from;
    int to;
};

/// Goes through the lines of cells that the front edge would newly enter, and ends flush with the first that
/// blocks.
template <typename Test>
int sweepLines(Span span, int distance, Test blocks)
{
    if (distance > 0) {
        for (int line = cellOf(span.to - 1) + 1; line * unitsPerCell - span.to < distance; ++line) {
            if (blocks(line))
                return line * unitsPerCell - span.to;
        }
    } else {
        for (int line = cellOf(span.from) - 1; (line + 1) * unitsPerCell - span.from > distance; --line) {
            if (blocks(line))
                return (line + 1) * unitsPerCell - span.from;
        }
    }
    return distance;
}

int stopAt(Span span, Span other, int distance)
{
    if (other.from >= span.to)
        return std::min(distance, other.from - span.to);
    return other.to <= span.from ? std::max(distance, other.to - span.from) : distance;
}

} // namespace

bool Surroundings::isSolid(QPoint cell) const
{
    return tileOf(symbolOrWall(rows, cell)).isSolidNow(states, cell);
}

bool Surroundings::isFloor(QPoint cell) const
{
    const Tile& tile = tileOf(symbolOrWall(rows, cell));
    return tile.solidity == Solidity::FromAbove || tile.isSolidNow(states, cell);
}

int Surroundings::sweepX(const Box& box, int distance) const
{
    if (partner && partner->y < box.bottom() && partner->bottom() > box.y)
        distance = stopAt({box.x, box.right()}, {partner->x, partner->right()}, distance);
    const QRect cells = box.cells();
    return sweepLines({box.x, box.right()}, distance, [&](int x) {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            if (isSolid({x, y}))
                return true;
        }
        return false;
    });
}

int Surroundings::sweepY(const Box& box, int distance) const
{
    if (partner && partner->x < box.right() && partner->right() > box.x)
        distance = stopAt({box.y, box.bottom()}, {partner->y, partner->bottom()}, distance);
    if (movingFloors && distance > 0) {
        movingFloors->forEachIn({box.x, box.bottom(), box.width, distance}, tick,
                                [&](int /*index*/, const Box& floor) {
                                    if (floor.y >= box.bottom())
                                        distance = std::min(distance, floor.y - box.bottom());
                                });
    }
    const QRect cells = box.cells();
    return sweepLines({box.y, box.bottom()}, distance, [&](int y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (distance > 0 ? isFloor({x, y}) : isSolid({x, y}))
                return true;
        }
        return false;
    });
}

} // namespace tilecade::adventure
