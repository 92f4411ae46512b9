#include "timing/runner.h"

namespace tilecade::timing {

Runner::Runner(Track& track, std::unique_ptr<Game> game)
    : m_track(&track), m_game(std::move(game)), m_players(m_game->players())
{
    look();
    beginLeg();
}

Runner::Runner(const Runner& other)
    : m_track(other.m_track), m_game(other.m_game->clone()), m_players(other.m_players),
      m_stances(other.m_stances), m_held(other.m_held), m_status(other.m_status),
      m_isGrounded(other.m_isGrounded), m_mayDie(other.m_mayDie), m_hasDied(other.m_hasDied),
      m_hasFlown(other.m_hasFlown), m_hasMetDanger(other.m_hasMetDanger),
      m_hasLandedJumping(other.m_hasLandedJumping)
{}

void Runner::beginLeg()
{
    m_hasFlown = !m_isGrounded;
    m_mayDie = m_hasDied = m_hasMetDanger = m_hasLandedJumping = false;
}

void Runner::look()
{
    m_status = m_game->status();
    m_isGrounded = true;
    for (int player = 0; player < m_players; ++player) {
        Stance& stance = m_stances.at(player);
        const bool wasInAir = !stance.floor || stance.isOnWall;
        stance = m_track->model->stanceOf(*m_game, player);
        m_isGrounded = m_isGrounded && stance.stands() && stance.isAlive;
        m_hasMetDanger = m_hasMetDanger || stance.isNearDanger;
        m_hasLandedJumping = m_hasLandedJumping || (wasInAir && stance.floor && !stance.isOnWall &&
                                                    m_held.at(player).testFlag(Button::Up));
        m_hasDied = m_hasDied || !stance.isAlive;
        if (!stance.isAlive && !m_mayDie && m_status == Status::Playing)
            m_status = Status::Lost;
    }
    m_hasFlown = m_hasFlown || !m_isGrounded;
}

Inputs Runner::restingInputs() const
{
    Inputs inputs;
    for (int player = 0; player < m_players; ++player) {
        if (stance(player).isOnWall)
            inputs.at(player) = directionOf(m_held.at(player));
    }
    return inputs;
}

bool Runner::step(const Inputs& inputs)
{
    if (isPlaying()) {
        m_track->work += qint64{m_track->handling.workPerTick} * m_players;
        m_held = inputs;
        m_game->step(inputs);
        look();
    }
    return isPlaying();
}

bool Runner::hold(const Inputs& inputs, int ticks)
{
    for (; ticks > 0 && step(inputs); --ticks) {
    }
    return isPlaying();
}

bool Runner::finish(Leg& leg, size_t firstHold, OnBounce onBounce)
{
    constexpr int longestFall = 10 * ticksPerSecond;
    for (size_t index = firstHold; index < leg.holds.size(); ++index) {
        Hold& next = leg.holds[index];
        const bool isLast = index + 1 == leg.holds.size();
        const bool jumps = leg.buttonsOf(index).testFlag(Button::Up);
        const auto isOver = [&] {
            return !isPlaying() || (m_hasFlown && m_isGrounded && !jumps) ||
                   (m_hasLandedJumping && onBounce == OnBounce::Stop);
        };
        const auto isStillFalling = [&](int played) {
            return isLast && !m_isGrounded && played < longestFall;
        };
        int played = 0;
        for (; !isOver() && (played < next.ticks || isStillFalling(played)); ++played)
            step(next.inputs);
        next.ticks = played;
        if (isOver())
            leg.holds.resize(std::max(index, Leg::runUp) + 1);
        if (isOver() && index == Leg::wait)
            leg.holds.back().ticks = 0;
    }
    return hasWon() || (isPlaying() && m_isGrounded);
}

int Runner::ticksOnGround(const Inputs& inputs, int most) const
{
    Runner copy = *this;
    int ticks = 0;
    while (ticks < most && copy.step(inputs) && copy.isGrounded())
        ++ticks;
    return copy.hasWon() ? most : ticks;
}

} // namespace tilecade::timing
