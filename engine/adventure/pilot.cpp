#include "adventure/pilot.h"

#include "adventure/random_move.h"

namespace tilecade::adventure {

Pilot::Pilot(Rollout& rollout, bool mayDie)
    : m_rollout(&rollout), m_game(&asAdventure(rollout.game())), m_mayDie(mayDie)
{}

QPoint Pilot::cellOf(int player) const
{
    return body(player).box().feet();
}

bool Pilot::isOnPartner(int player) const
{
    return m_game->players() > 1 && body(player).box().moved(0, 1).overlaps(body(1 - player).box());
}

bool Pilot::isSettled() const
{
    return adventure::isSettled(*m_game);
}

bool Pilot::step(const Inputs& inputs)
{
    m_goesOn = m_goesOn && m_rollout->hold(inputs, 1) && (m_mayDie || areAllAlive(*m_game));
    return m_goesOn;
}

void Pilot::hold(int player, Buttons buttons, int ticks)
{
    for (; ticks > 0 && step(inputsOf(player, buttons)); --ticks) {
    }
}

Buttons Pilot::towards(int player, double x) const
{
    constexpr double closeEnough = 0.15;
    const Form& form = forms.at(m_game->party()[player].form);
    const double speed = toCells(body(player).ownMotion().x()) * ticksPerSecond;
    const double braking = form.runUpTime * (body(player).isGrounded() ? 0.5 : 0.7) / form.runSpeed;
    const double rest = x - xOf(player) - speed * std::abs(speed) * braking;
    if (std::abs(rest) < closeEnough)
        return {};
    return rest < 0 ? Button::Left : Button::Right;
}

bool Pilot::wasLaunched(int player) const
{
    return std::ranges::any_of(m_game->events(), [player](const Event& event) {
        return event.player == player && (event.type == EventType::Throw || event.type == EventType::Appear ||
                                          (event.type == EventType::Defeat && event.subject == flyer));
    });
}

bool Pilot::isDangerAhead(int player, Buttons way) const
{
    constexpr int sight = toUnits(1.6);
    const int step = way == Button::Left ? -sight : sight;
    const Box ahead = body(player).box().moved(step, 0);
    bool isAhead = !m_game->monsters().touching(ahead, m_game->tick()).isEmpty();
    if (m_game->pieces())
        m_game->pieces()->cannons.forEachBallIn(ahead.moved(step, 0), m_game->tick(),
                                                [&](const Box&, int) { isAhead = true; });
    return isAhead;
}

void Pilot::walkTo(int player, double x, Arrival arrival)
{
    constexpr int longest = 6 * ticksPerSecond;
    const int feet = body(player).box().bottom();
    const Buttons way = x < xOf(player) ? Button::Left : Button::Right;
    int hopTicks = 0;
    int stalls = 0;
    bool crawls = false;
    for (int tick = 0; tick < longest && m_goesOn && m_game->party()[player].isAlive(); ++tick) {
        const Buttons buttons = arrival == Arrival::Running ? way : towards(player, x);
        const bool hasPassed = (way == Button::Left) == (xOf(player) <= x);
        const bool isGrounded = body(player).isGrounded();
        if (arrival == Arrival::Running ? hasPassed
                                        : !buttons && isGrounded && body(player).ownMotion().x() == 0)
            return;
        if (body(player).box().bottom() > feet + unitsPerCell || (tick > 0 && wasLaunched(player)))
            return;
        stalls = tick > 0 && buttons && body(player).ownMotion().x() == 0 ? stalls + 1 : 0;
        const bool meetsPartner =
            m_game->players() > 1 &&
            body(player).box().moved(way == Button::Left ? -1 : 1, 0).overlaps(body(1 - player).box());
        if (isGrounded && hopTicks == 0 && (meetsPartner || isDangerAhead(player, way)))
            hopTicks = random().between(9, 16);
        else if (stalls == 2 && isGrounded && !std::exchange(crawls, true))
            stalls = 0;
        else if (stalls > 4 && hopTicks == 0)
            return;
        hopTicks = std::max(0, hopTicks - 1);
        step(inputsOf(player,
                      Buttons(buttons).setFlag(Button::Up, hopTicks > 1).setFlag(Button::Down, crawls)));
    }
}

bool Pilot::mount(int rider)
{
    constexpr double distance = 1.4;
    const int carrier = 1 - rider;
    if (isOnPartner(rider))
        return true;
    if (std::abs(xOf(rider) - xOf(carrier)) > distance)
        walkTo(rider, xOf(carrier) + (xOf(rider) < xOf(carrier) ? -distance : distance), Arrival::Running);
    // A crouching carrier is easier to get on, also under a roof.
    const Buttons crouch = chance(30) ? Button::Down : Buttons();
    const int jumpTicks = crouch ? 5 : 10;
    settle([&](int tick) {
        Inputs inputs = inputsOf(rider, towards(rider, xOf(carrier)).setFlag(Button::Up, tick < jumpTicks));
        inputs.at(carrier) = crouch;
        return inputs;
    });
    hold(rider, {}, 3);
    return m_goesOn && isOnPartner(rider);
}

} // namespace tilecade::adventure
