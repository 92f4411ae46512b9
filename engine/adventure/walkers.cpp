#include "adventure/walkers.h"

#include "adventure/feel.h"
#include "adventure/forms.h"
#include "adventure/tiles.h"

namespace tilecade::adventure {
namespace {

constexpr int walkerWidth = toUnits(monsterSize.x);
/// Of its speed on a conveyor, the monster's own is one part in so many.
constexpr int conveyorGain = (feel::monsterSpeed + feel::conveyorSpeed) / feel::monsterSpeed;
static_assert(conveyorGain * feel::monsterSpeed == feel::monsterSpeed + feel::conveyorSpeed &&
              unitsPerCell % conveyorGain == 0 && feel::conveyorSpeed > feel::monsterSpeed);

} // namespace

WalkerFloor::WalkerFloor(const SymbolGrid& rows, const QRect& cells) : m_cells(cells)
{
    const auto beltAt = [&](int column) {
        return tileOf(rows.at(cells.topLeft() + QPoint(column, 1))).conveyorSpeed;
    };
    const int width = cells.width();
    int column = 0;
    while (column < width && beltAt(column) == 0)
        ++column;
    if (column == width)
        return;
    m_distances.assign(width + 1, 0);
    m_leftTurns.assign(width + 1, 0);
    m_rightTurns.assign(width + 1, width);
    for (column = 0; column < width; ++column) {
        m_distances[column + 1] =
            m_distances[column] + unitsPerCell / (beltAt(column) == 0 ? 1 : conveyorGain);
        m_leftTurns[column + 1] = beltAt(column) > 0 ? column + 1 : m_leftTurns[column];
    }
    for (column = width - 1; column >= 0; --column)
        m_rightTurns[column] = beltAt(column) < 0 ? column : m_rightTurns[column + 1];
}

/// What counts is the floor under the monster's middle.
int WalkerFloor::columnAt(int x) const
{
    return cellOf(x + walkerWidth / 2) - m_cells.left();
}

int WalkerFloor::turnLeftOf(int x) const
{
    const int column = m_cells.left() + (hasConveyors() ? m_leftTurns[columnAt(x - 1) + 1] : 0);
    return std::clamp(column * unitsPerCell - walkerWidth / 2, m_cells.left() * unitsPerCell, x);
}

int WalkerFloor::turnRightOf(int x) const
{
    const int column = m_cells.left() + (hasConveyors() ? m_rightTurns[columnAt(x)] : m_cells.width());
    return std::clamp(column * unitsPerCell - walkerWidth / 2, x,
                      (m_cells.right() + 1) * unitsPerCell - walkerWidth);
}

int WalkerFloor::distanceTo(int x) const
{
    const int column = columnAt(x);
    const int within = x + walkerWidth / 2 - (m_cells.left() + column) * unitsPerCell;
    return m_distances[column] + within / (unitsPerCell / (m_distances[column + 1] - m_distances[column]));
}

int WalkerFloor::placeAfter(int distance) const
{
    const auto next = std::ranges::upper_bound(m_distances, distance);
    const auto column = static_cast<int>(next - m_distances.begin()) - 1;
    const int within = (distance - m_distances[column]) * (unitsPerCell / (*next - m_distances[column]));
    return (m_cells.left() + column) * unitsPerCell + within - walkerWidth / 2;
}

int ConveyorRide::arrivalTick() const
{
    return (length() + feel::monsterSpeed - 1) / feel::monsterSpeed;
}

int ConveyorRide::xAt(int tick) const
{
    return floor->placeAfter(turn + std::abs(start - turn - tick * feel::monsterSpeed));
}

Walker Walker::on(const std::shared_ptr<const WalkerFloor>& floor, int column, Symbol symbol)
{
    const Box start = Box::standingIn({column, floor->cells().top()}, monsterSize);
    const int turn = floor->turnLeftOf(start.x);
    const int high = floor->turnRightOf(turn);
    const int low = floor->turnLeftOf(high);
    const Lane lane{start.moved(low - start.x, 0), high - low, feel::monsterSpeed};
    if (low == turn && start.x <= high)
        return {{symbol, lane, (lane.lap() - (start.x - low)) % lane.lap()}, std::nullopt};
    const ConveyorRide ride{floor, floor->distanceTo(start.x), floor->distanceTo(turn),
                            floor->distanceTo(high)};
    return {{symbol, lane, (lane.lap() + lane.length - ride.length() % lane.lap()) % lane.lap()}, ride};
}

} // namespace tilecade::adventure
