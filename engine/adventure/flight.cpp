#include "adventure/flight.h"

namespace tilecade::adventure {
namespace {

constexpr int wholeFlight = std::numeric_limits<int>::max();

} // namespace

Flight::Flight(Pilot& pilot, const Landmarks& landmarks, int player, const Target& target, Start start)
    : m_pilot(&pilot), m_landmarks(&landmarks), m_player(player)
{
    aimAt(target);
    if (start == Start::Jump)
        m_jumpTicks = pilot.chance(75) ? wholeFlight : pilot.random().between(2, 22);
    m_steerFrom = pilot.chance(70) ? 0 : pilot.random().between(4, 22);
}

void Flight::aimAt(const Target& target)
{
    m_target = target;
    m_aimOffset = m_pilot->chance(50) ? 0 : m_pilot->random().fraction() * 2 - 1;
    m_nextTarget.reset();
    if (!m_pilot->game().hasItemAt(target.cell) || !m_pilot->chance(70))
        return;
    const QPoint own = m_pilot->cellOf(m_player);
    if (const std::optional<int> floor = m_pilot->movingFloorUnder(m_player); floor && m_pilot->chance(80))
        m_nextTarget = Target{own, Target::Kind::MovingFloor, *floor};
    else if (m_pilot->chance(50))
        m_nextTarget = Target{own};
    else if (m_pilot->game().pieces())
        m_nextTarget = m_landmarks->pick(
            m_pilot->game(), QRect(target.cell, target.cell).adjusted(-8, -1, 8, 10), m_pilot->random());
    else
        m_nextTarget = Target{target.cell + QPoint(m_pilot->random().between(-8, 8), 0)};
}

void Flight::followLaunch()
{
    const QPoint own = m_pilot->cellOf(m_player);
    const int above = m_pilot->body(m_player).isRising() ? 10 : 1;
    if (const auto target = m_landmarks->pick(m_pilot->game(), QRect(own, own).adjusted(-10, -above, 10, 12),
                                              m_pilot->random()))
        aimAt(*target);
    // Held, for the next spring. A player who has come out on a floor must not jump by that.
    const bool mayHold = !m_pilot->body(m_player).isGrounded();
    m_jumpTicks = mayHold && m_pilot->chance(70) ? wholeFlight : 0;
    m_steerFrom = m_tick + (m_pilot->chance(60) ? 0 : m_pilot->random().between(4, 32));
}

Buttons Flight::next()
{
    if (m_pilot->wasLaunched(m_player))
        followLaunch();
    if (m_nextTarget && !m_pilot->game().hasItemAt(m_target.cell)) {
        m_target = *std::exchange(m_nextTarget, std::nullopt);
        m_aimOffset = 0;
    }
    const double aim = m_target.boxAt(m_pilot->game(), m_pilot->game().tick()).middle().x + m_aimOffset;
    const int tick = m_tick++;
    return (tick < m_steerFrom ? Buttons() : m_pilot->towards(m_player, aim))
        .setFlag(Button::Up, tick < m_jumpTicks);
}

} // namespace tilecade::adventure
