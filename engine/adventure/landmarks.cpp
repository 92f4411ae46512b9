#include "adventure/landmarks.h"

#include "adventure/terrain.h"

namespace tilecade::adventure {
namespace {

bool canStandIn(const Surroundings& around, QPoint cell)
{
    return around.isFloor(cell + QPoint(0, 1)) && !around.isSolid(cell) &&
           !tileOf(around.rows.at(cell)).isDeadly;
}

} // namespace

Walkway Walkway::around(const AdventureGame& game, QPoint feet)
{
    constexpr int farthest = 14;
    const Surroundings around{game.board(), game.tileStates()};
    Walkway way{feet.y(), feet.x(), feet.x()};
    // The middle of a player may be beyond the edge.
    if (!canStandIn(around, feet) && canStandIn(around, feet + QPoint(1, 0)))
        ++way.first;
    else if (!canStandIn(around, feet) && canStandIn(around, feet - QPoint(1, 0)))
        --way.first;
    way.last = way.first;
    while (way.first > feet.x() - farthest && canStandIn(around, {way.first - 1, way.row}))
        --way.first;
    while (way.last < feet.x() + farthest && canStandIn(around, {way.last + 1, way.row}))
        ++way.last;
    return way;
}

Landmarks::Landmarks(const SymbolGrid& rows) : m_items(rows, isItem) {}

std::optional<QPoint> Landmarks::pick(const AdventureGame& game, QRect area, Random& random) const
{
    area &= game.board().bounds();
    if (area.isEmpty())
        return std::nullopt;
    std::optional<QPoint> picked;
    if (random.below(2) == 0) {
        int count = 0;
        m_items.forEachIn(area, [&](int index) {
            const QPoint cell = m_items[index];
            const Symbol symbol = game.board().at(cell);
            const bool isWanted =
                symbol == platformer::coin
                    ? game.actors().hasCoinAt(cell)
                    : isItem(symbol) && (!tileOf(symbol).isExit || game.actors().coinsLeft() == 0);
            if (isWanted && random.below(++count) == 0)
                picked = cell;
        });
    }
    const Surroundings around{game.board(), game.tileStates()};
    for (int probe = 0; probe < 8 && !picked; ++probe) {
        QPoint cell(random.between(area.left(), area.right()), random.between(area.top(), area.bottom()));
        while (cell.y() < area.bottom() && !canStandIn(around, cell))
            ++cell.ry();
        if (canStandIn(around, cell))
            picked = cell;
    }
    return picked;
}

} // namespace tilecade::adventure
