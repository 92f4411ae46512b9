#include "platformer/light_platformer.h"

namespace tilecade {

LightPlatformer::LightPlatformer(World& world)
    : m_world(&world), m_player(Vector(world.start)), m_actors(world.rows)
{
    m_actors.lookUpFireballsIn(world.timeline);
}

void LightPlatformer::advance(const Inputs& inputs)
{
    m_actors.advance();
    m_player.held = inputs[0];
    if (m_player.move(tickSeconds, m_world->level).hasLava()) {
        m_status = Status::Lost;
        return;
    }
    const std::optional<ActorField::Contact> contact = m_actors.firstTouching(m_player, m_world->start);
    if (!contact)
        return;
    if (contact->symbol != platformer::coin) {
        m_status = Status::Lost;
        m_wasHitByFireball = true;
        return;
    }
    m_actors.takeCoin(contact->cell);
    m_coinsKey ^= (Checksum() << contact->cell.x() << contact->cell.y()).value();
    if (m_actors.coinsLeft() == 0)
        m_status = Status::Won;
}

quint64 LightPlatformer::checksum() const
{
    return (Checksum() << tick() << m_status << m_coinsKey << m_player.pos << m_player.speed
                       << m_player.armed)
        .value();
}

void LightPlatformer::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    m_actors.collectSprites(area, sprites);
    if (const Sprite sprite = avatar(0); area.intersects(sprite.box))
        sprites.push_back(sprite);
}

Sprite LightPlatformer::avatar(int /*player*/) const
{
    return {platformer::player, {m_player.left(), m_player.top(), m_player.size.x, m_player.size.y}, {}};
}

} // namespace tilecade
