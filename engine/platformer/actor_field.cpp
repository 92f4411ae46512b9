#include "platformer/actor_field.h"

#include "platformer/coin.h"
#include "platformer/fireball.h"
#include "platformer/level_parser.h"
#include "platformer/symbols.h"

#include <algorithm>

namespace tilecade {

ActorField::ActorField(const SymbolGrid& rows) : m_bounds(rows.bounds())
{
    std::vector<QPoint> coins;
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        const auto x = static_cast<qint16>(cell.x());
        const auto y = static_cast<qint16>(cell.y());
        if (symbol == platformer::coin)
            coins.push_back(cell);
        else if (symbol == platformer::horizontalFireball)
            m_inRows.push_back({1.0 * x, 1.0 * x, HorizontalFireball().speed.x, 0, 0, x, y, symbol});
        else if (symbol == platformer::verticalFireball || symbol == platformer::fireRain)
            m_inColumns.push_back(
                {1.0 * y, 1.0 * y,
                 symbol == platformer::fireRain ? FireRain().speed.y : VerticalFireball().speed.y, 0, 0, y, x,
                 symbol});
    });
    m_coinsLeft = static_cast<int>(coins.size());
    m_isTaken.resize(coins.size());
    m_coins = std::make_shared<const std::vector<QPoint>>(std::move(coins));
    std::ranges::stable_sort(m_inColumns, {}, &Flight::lane);

    for (std::vector<Flight>* flights : {&m_inRows, &m_inColumns}) {
        const Flight* previous = nullptr;
        for (Flight& flight : *flights) {
            const auto isFree = [&](int along) {
                const QPoint cell =
                    flights == &m_inRows ? QPoint(along, flight.lane) : QPoint(flight.lane, along);
                return rows.contains(cell) && !LevelParser::obstacleFromSymbol(rows.at(cell));
            };
            // Neighbours share their stretch, which is then measured once.
            const bool shares = previous && previous->lane == flight.lane && previous->high > flight.start;
            flight.low = shares ? previous->low : flight.start;
            flight.high = shares ? previous->high : flight.start;
            while (isFree(flight.low - 1))
                --flight.low;
            while (isFree(flight.high))
                ++flight.high;
            previous = &flight;
        }
    }
}

void ActorField::advance()
{
    ++m_ticks;
    for (std::vector<Flight>* flights : {&m_inRows, &m_inColumns}) {
        for (Flight& flight : *flights) {
            flight.alongBefore = flight.along;
            const double next = flight.along + flight.speed * tickSeconds;
            if (next >= flight.low && next + 1 <= flight.high) [[likely]]
                flight.along = next;
            else if (flight.symbol == platformer::fireRain)
                flight.along = flight.start;
            else
                flight.speed = -flight.speed;
        }
    }
}

void ActorField::takeCoin(QPoint cell)
{
    m_isTaken[firstCoinFrom(cell)] = true;
    --m_coinsLeft;
}

ActorField::Item ActorField::Flight::item() const
{
    if (symbol == platformer::horizontalFireball)
        return {symbol, {start, lane}, {along, 1.0 * lane}, {alongBefore, 1.0 * lane}, {1, 1}, {speed, 0}};
    return {symbol, {lane, start}, {1.0 * lane, along}, {1.0 * lane, alongBefore}, {1, 1}, {0, speed}};
}

std::span<const ActorField::Flight> ActorField::inLanes(const std::vector<Flight>& flights, int first,
                                                        int last)
{
    const auto begin = std::ranges::lower_bound(flights, first, {}, &Flight::lane);
    return {begin, std::ranges::upper_bound(begin, flights.end(), last, {}, &Flight::lane)};
}

size_t ActorField::firstCoinFrom(QPoint cell) const
{
    return std::ranges::lower_bound(*m_coins, cell, isReadBefore) - m_coins->begin();
}

ActorField::Item ActorField::coinAt(QPoint cell) const
{
    const auto posAt = [cell](int ticks) {
        Coin coin(Vector(cell), Coin::phaseOfCell(Vector(cell)));
        return ticks > 0 ? coin.getNextPosition(ticks * tickSeconds) : coin.pos;
    };
    return {platformer::coin, cell, posAt(m_ticks), posAt(m_ticks - 1), Coin::boxSize, {}};
}

std::vector<ActorField::Item> ActorField::all() const
{
    std::vector<Item> items;
    forEachNear(m_bounds, [&](const Item& item) { items.push_back(item); });
    std::ranges::sort(items, isReadBefore, &Item::cell);
    return items;
}

void ActorField::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    forEachNear(area, [&](const Item& item) {
        if (const QRectF box(item.pos.x, item.pos.y, item.size.x, item.size.y); area.intersects(box))
            sprites.push_back({item.symbol, box, m_ticks > 0 ? item.speed * tickSeconds : Vector()});
    });
}

} // namespace tilecade
