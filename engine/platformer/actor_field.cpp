#include "platformer/actor_field.h"

#include "platformer/coin.h"

#include <algorithm>

namespace tilecade {
namespace {

/// A fireball is flown when it is looked at. So that this is never far, they also catch up in turns.
constexpr int ticksPerRound = 16;
/// With more fireballs than this there are no turns, and a tick costs only what is near the players.
constexpr size_t mostTakingTurns = 20'000;

Coin coinAfter(QPoint cell, int ticks)
{
    Coin coin(Vector(cell), Coin::phaseOfCell(Vector(cell)));
    if (ticks > 0)
        coin.act(ticks * tickSeconds);
    return coin;
}

/// The cells that a box with no negative edge reaches into.
QRect cellsUnder(const Actor& actor)
{
    const auto cellBefore = [](double edge) {
        const int cell = static_cast<int>(edge);
        return cell < edge ? cell : cell - 1;
    };
    return {QPoint(static_cast<int>(actor.left()), static_cast<int>(actor.top())),
            QPoint(cellBefore(actor.right()), cellBefore(actor.bottom()))};
}

} // namespace

ActorField::ActorField(const SymbolGrid& rows)
    : m_layout(std::make_shared<const Layout>(
          Layout{rows.bounds(), CellIndex(rows, platformer::coin), FireballLanes(rows)})),
      m_isTaken(coins().size()), m_coinsLeft(coins().size())
{
    m_flights.reserve(fireballs().tracks().size());
    for (const FireballTrack& track : fireballs().tracks())
        m_flights.push_back(track.takeOff());
}

void ActorField::lookUpFireballsIn(ActorTimeline& timeline)
{
    m_timeline = &timeline;
    m_flights = std::vector<Flight>();
}

void ActorField::advance()
{
    ++m_ticks;
    const size_t count = m_flights.size();
    if (count == 0 || count > mostTakingTurns)
        return;
    const size_t turn = m_ticks % ticksPerRound;
    for (size_t index = count * turn / ticksPerRound; index < count * (turn + 1) / ticksPerRound; ++index)
        fireballs().tracks()[index].flyUntil(m_ticks, m_flights[index]);
}

bool ActorField::hasCoinAt(QPoint cell) const
{
    const std::optional<int> coin = coins().indexOf(cell);
    return coin && !m_isTaken.testBit(*coin);
}

void ActorField::takeCoin(QPoint cell)
{
    if (const std::optional<int> coin = coins().indexOf(cell)) {
        m_isTaken.setBit(*coin);
        --m_coinsLeft;
    }
}

// As in a Level, the player meets one actor a tick, the first in reading order, and those after the player
// have not moved yet.
std::optional<ActorField::Contact> ActorField::firstTouching(const Actor& player, QPoint playerStart) const
{
    std::optional<Contact> first;
    const auto lagOf = [playerStart](QPoint cell) { return isReadBefore(cell, playerStart) ? 0 : 1; };
    const auto meet = [&](const Actor& other, const Contact& contact) {
        if (other.isIntersect(player) && (!first || isReadBefore(contact.cell, first->cell)))
            first = contact;
    };
    const QRect cells = cellsUnder(player);
    coins().forEachIn(cells, [&](int coin) {
        if (const QPoint cell = coins()[coin]; !first && !m_isTaken.testBit(coin))
            meet(coinAfter(cell, m_ticks - lagOf(cell)), {platformer::coin, cell});
    });
    fireballs().forEachCrossing(cells, [&](int index) {
        const FireballTrack& track = fireballs().tracks()[index];
        const QPoint cell = track.cellAt(track.start);
        meet(Fireball(track.positionAt(alongOf(index, lagOf(cell)))), {track.symbol, cell});
    });
    return first;
}

Flight ActorField::flightOf(int index) const
{
    if (m_timeline)
        return {alongOf(index, 0), alongOf(index, 1), 0, m_ticks};
    Flight flight = m_flights[index];
    const bool isFarBehind = m_ticks - flight.ticks > ticksPerRound;
    fireballs().tracks()[index].flyUntil(m_ticks, flight);
    if (isFarBehind)
        m_flights[index] = flight;
    return flight;
}

double ActorField::alongOf(int index, int lag) const
{
    if (m_timeline)
        return m_timeline->alongAt(index, fireballs().tracks()[index], std::max(m_ticks - lag, 0));
    const Flight flight = flightOf(index);
    return lag == 0 ? flight.along : flight.alongBefore;
}

ActorField::Item ActorField::coinItem(QPoint cell) const
{
    return {platformer::coin, cell, coinAfter(cell, m_ticks).pos, coinAfter(cell, m_ticks - 1).pos,
            Coin::boxSize,    {}};
}

ActorField::Item ActorField::fireballItem(const FireballTrack& track, const Flight& flight)
{
    return {track.symbol,
            track.cellAt(track.start),
            track.positionAt(flight.along),
            track.positionAt(flight.alongBefore),
            Fireball().size,
            track.isInRow() ? Vector(flight.speed, 0) : Vector(0, flight.speed)};
}

std::vector<ActorField::Item> ActorField::all() const
{
    std::vector<Item> items;
    forEachNear(m_layout->bounds, [&](const Item& item) { items.push_back(item); });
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
