#include "adventure/landmarks.h"

#include "adventure/terrain.h"

namespace tilecade::adventure {
namespace {

bool canStandIn(const Surroundings& around, QPoint cell)
{
    if (!around.isFloor(cell + QPoint(0, 1)))
        return false;
    const Tile& tile = tileOf(around.rows.at(cell));
    const bool opensOnTouch = tile.onBump && around.states.get<Locks>().hasKey(tile.worksWith);
    const bool sendsAway = tile.info.symbol == spring || isAmong(teleporters, tile.info.symbol);
    return (!around.isSolid(cell) || opensOnTouch) && !tile.isDeadly && !tile.hurtBox && !sendsAway;
}

std::optional<Target> pickMoving(const AdventureGame& game, const QRect& area, Random& random)
{
    std::optional<Target> picked;
    int count = 0;
    const auto offer = [&](Target::Kind kind, int index) {
        if (random.below(++count) == 0)
            picked = Target{{}, kind, index};
    };
    game.pieces()->movingFloors.forEachWithLaneIn(
        area, [&](int index) { offer(Target::Kind::MovingFloor, index); });
    game.monsters().forEachFlyerThrough(area, [&](int index) { offer(Target::Kind::Flyer, index); });
    if (picked)
        picked->cell = picked->boxAt(game, game.tick()).feet();
    return picked;
}

} // namespace

Walkway Walkway::around(const AdventureGame& game, QPoint feet)
{
    constexpr int farthest = 14;
    const Surroundings around = game.surroundings();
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

std::vector<int> waitsForMovingFloors(const AdventureGame& game, int player)
{
    constexpr int stride = 20;
    constexpr int longestRide = 12 * ticksPerSecond;
    constexpr QMargins jump(4, 2, 4, 5);
    if (!game.pieces())
        return {};
    const Shuttles& floors = game.pieces()->movingFloors;
    const auto ticksOfLap = [&](int index) { return floors[index].lane.lap() / floors[index].lane.speed; };
    std::vector<int> waits;
    if (const std::optional<int> own = game.movingFloorUnder(player)) {
        for (int wait = stride; wait < std::min(ticksOfLap(*own), longestRide); wait += stride)
            waits.push_back(wait);
        return waits;
    }
    const Walkway way = Walkway::around(game, game.party()[player].body.box().feet());
    const QRect reach = QRect(QPoint(way.first, way.row), QPoint(way.last, way.row)) + jump;
    floors.forEachWithLaneIn(reach, [&](int index) {
        for (int wait = stride; wait < ticksOfLap(index); wait += stride) {
            if (floors[index].boxAt(game.tick() + wait).cells().intersects(reach))
                waits.push_back(wait);
        }
    });
    return waits;
}

Landmarks::Landmarks(const SymbolGrid& rows) : m_items(rows, isItem) {}

Box Target::boxAt(const AdventureGame& game, int tick) const
{
    if (kind == Kind::Cell)
        return Box::ofCells({cell, cell});
    const Box box = kind == Kind::Flyer ? game.monsters().boxOf(index, tick)
                                        : game.pieces()->movingFloors[index].boxAt(tick);
    return box.moved(0, -box.height);
}

std::optional<Target> Landmarks::pickItem(const AdventureGame& game, const QRect& area, Random& random) const
{
    std::optional<Target> picked;
    int count = 0;
    m_items.forEachIn(area, [&](int index) {
        const QPoint cell = m_items[index];
        const Symbol symbol = game.board().at(cell);
        const Tile& tile = tileOf(symbol);
        bool isWanted = isItem(symbol) && (!tile.isExit || game.actors().coinsLeft() == 0);
        if (symbol == platformer::coin)
            isWanted = game.actors().hasCoinAt(cell);
        else if (tile.onBump)
            isWanted = game.tileStates().get<Locks>().hasKey(tile.worksWith) &&
                       tile.isSolidNow(game.tileStates(), cell);
        if (isWanted && random.below(++count) == 0)
            picked = Target{cell};
    });
    return picked;
}

std::optional<Target> Landmarks::pick(const AdventureGame& game, QRect area, Random& random) const
{
    area &= game.board().bounds();
    if (area.isEmpty())
        return std::nullopt;
    std::optional<Target> picked;
    if (game.pieces() && random.below(3) == 0)
        picked = pickMoving(game, area, random);
    if (!picked && random.below(2) == 0)
        picked = pickItem(game, area, random);
    const Surroundings around = game.surroundings();
    for (int probe = 0; probe < 8 && !picked; ++probe) {
        QPoint cell(random.between(area.left(), area.right()), random.between(area.top(), area.bottom()));
        while (cell.y() < area.bottom() && !canStandIn(around, cell))
            ++cell.ry();
        if (canStandIn(around, cell))
            picked = Target{cell};
    }
    return picked;
}

} // namespace tilecade::adventure
