#include "platformer/player.h"

namespace tilecade {

void Player::act(double time, Level& level)
{
    if (level.status == Status::Lost)
        return;
    m_contacts = move(time, level);
    if (m_contacts.hasLava())
        level.playerTouched(Obstacle::Lava);
    if (const Actor* touched = level.actorAt(*this))
        level.playerTouched(touched->type(), touched);
}

Contacts Player::move(double time, const Level& level)
{
    Contacts contacts;
    speed.x = runSpeed * ((held.testFlag(Button::Right) ? 1 : 0) - (held.testFlag(Button::Left) ? 1 : 0));
    contacts.sideways = tryMove({speed.x * time, 0}, level);
    speed.y += time * gravity;
    armed = held.testFlag(Button::Up) && speed.y > 0;
    contacts.vertical = tryMove({0, speed.y * time}, level);
    return contacts;
}

// A sideways bump sets speed.y as well. That is the wall slide and the wall kick, which levels rely on.
std::optional<Obstacle> Player::tryMove(Vector step, const Level& level)
{
    const std::optional<Obstacle> obstacle = level.obstacleAt(pos + step, size);
    if (obstacle)
        speed.y = armed ? -jumpSpeed : 0;
    else
        pos += step;
    return obstacle;
}

} // namespace tilecade
