#include "platformer/reach.h"

#include "platformer/level_parser.h"
#include "platformer/player.h"
#include "platformer/symbols.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tilecade {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// The most that the player can be above a take-off after moving sideways this far. The player loses
/// speed before it moves in each tick, which puts it on a smooth parabola that starts a little slower.
double highestRise(double distance)
{
    constexpr double takeOffSpeed = Player::jumpSpeed - Player::gravity * tickSeconds / 2;
    const double time = std::max(distance / Player::runSpeed, takeOffSpeed / Player::gravity);
    return takeOffSpeed * time - Player::gravity * time * time / 2;
}

/// The longest step that a fall from the top of the level takes on its way to a row.
double longestFallStep(int row)
{
    return (std::sqrt(2 * Player::gravity * row) + 2 * Player::gravity * tickSeconds) * tickSeconds;
}

class ReachFlood {
public:
    ReachFlood(const SymbolGrid& rows, Reach::Limit limit, CellMap<quint8>& reached)
        : m_size(rows.size()), m_slots(&reached), m_isWall(rows.size()), m_isUnseenSlot(rows.size()),
          m_ceiling(rows.width(), limit == Reach::Limit::Walls ? -unlimited : unlimited),
          m_highestTakeOff(m_ceiling), m_waiting(rows.width())
    {
        const auto isFree = [&](QPoint cell) { return !LevelParser::obstacleFromSymbol(rows.at(cell)); };
        for (int y = 0; y < rows.height(); ++y) {
            for (int x = 0; x < rows.width(); ++x) {
                m_isWall[{x, y}] = rows.at({x, y}) == platformer::wall;
                m_isUnseenSlot[{x, y}] = y + 1 < rows.height() && isFree({x, y}) && isFree({x, y + 1});
            }
        }
    }

    void run(QPoint start)
    {
        // The start is a fall from rest, which a jump from its full height further down covers.
        takeOff(start.x(), start.y() + Player::offsetInCell.y + highestRise(0));
        offer(start - QPoint(0, 1));
        while (!m_open.empty()) {
            const QPoint slot = m_open.back();
            m_open.pop_back();
            visit(slot);
        }
    }

private:
    bool isWall(QPoint cell) const
    {
        return cell.x() < 0 || cell.x() >= m_size.width() || m_isWall.value(cell);
    }

    /// The box overlaps slot y only while its top is above y + 1.
    bool isLowEnough(QPoint slot) const { return m_ceiling[slot.x()] < slot.y() + 1; }

    void offer(QPoint slot)
    {
        if (!m_isUnseenSlot.value(slot))
            return;
        m_isUnseenSlot[slot] = false;
        if (isLowEnough(slot))
            m_open.push_back(slot);
        else
            m_waiting[slot.x()].push_back(slot.y());
    }

    void visit(QPoint slot)
    {
        (*m_slots)[slot] = 1;
        for (const int row : {slot.y(), slot.y() + 1}) {
            if (isWall({slot.x() - 1, row}) || isWall({slot.x() + 1, row}))
                takeOff(slot.x(), row - Player::boxSize.y);
        }
        // A fall is stopped up to one step above the floor, and the jump starts from there. From a step
        // of more than the box and a cell, some 370 rows down, the player can pass through a floor.
        const int below = slot.y() + 2;
        const double step = longestFallStep(below);
        const bool canTunnel = step > Player::boxSize.y + 1;
        const int lastRow = below + (canTunnel ? static_cast<int>(step) + 1 : 0);
        for (int row = below; row <= lastRow; ++row) {
            if (isWall({slot.x(), row}))
                takeOff(slot.x(), row - Player::boxSize.y - step);
            if (canTunnel)
                offer({slot.x(), row});
        }
        for (const QPoint direction : neighbourSteps)
            offer(slot + direction);
    }

    /// The player may start a jump while overlapping this column, with the top of its box below `top`.
    void takeOff(int column, double top)
    {
        if (top >= m_highestTakeOff[column])
            return;
        m_highestTakeOff[column] = top;
        // The box overlaps a column from 0.8 before it to 1 after; a kick adds one tick's run.
        constexpr double slack = 1 + Player::boxSize.x + Player::runSpeed * tickSeconds;
        for (const int direction : {-1, 1}) {
            for (int x = column; x >= 0 && x < m_size.width(); x += direction) {
                const double ceiling = top - highestRise(std::abs(x - column) - slack);
                if (ceiling > m_size.height())
                    break;
                raiseCeiling(x, ceiling);
            }
        }
    }

    void raiseCeiling(int x, double ceiling)
    {
        if (ceiling >= m_ceiling[x])
            return;
        m_ceiling[x] = ceiling;
        std::erase_if(m_waiting[x], [&](int y) {
            const bool isReleased = isLowEnough({x, y});
            if (isReleased)
                m_open.emplace_back(x, y);
            return isReleased;
        });
    }

    QSize m_size;
    CellMap<quint8>* m_slots;
    CellMap<bool> m_isWall;
    CellMap<bool> m_isUnseenSlot;
    /// For each column, the top of the box stays below this.
    std::vector<double> m_ceiling;
    std::vector<double> m_highestTakeOff;
    /// For each column, the rows of slots that are beside reached ones but too high so far.
    std::vector<std::vector<int>> m_waiting;
    std::vector<QPoint> m_open;
};

} // namespace

Reach::Reach(const SymbolGrid& rows, Limit limit) : m_slots(rows.size())
{
    if (const std::optional<QPoint> start = rows.find(platformer::player))
        ReachFlood(rows, limit, m_slots).run(*start);
}

CellMap<bool> Reach::cells() const
{
    CellMap<bool> area(m_slots.size());
    for (int y = 0; y < area.size().height(); ++y) {
        for (int x = 0; x < area.size().width(); ++x)
            area[{x, y}] = hasCell({x, y});
    }
    return area;
}

} // namespace tilecade
