#include "platformer/light_platformer.h"

namespace tilecade {
namespace {

void markCells(CellMap<bool>& map, const QRect& area)
{
    const QRect inside = area & QRect({}, map.size());
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x)
            map[{x, y}] = true;
    }
}

void markActors(LightPlatformer::World& world, const ActorField& actors)
{
    // The player's box reaches up to one cell to the right of its corner's, and two cells down.
    constexpr QMargins playerReach(1, 2, 0, 0);
    constexpr int nearness = 2;
    world.mayTouch = world.isNearFire = CellMap<bool>(world.rows.size());
    for (int coin = 0; coin < actors.coins().size(); ++coin)
        markCells(world.mayTouch, QRect(actors.coins()[coin], QSize(1, 1)) + playerReach);
    QRect previous;
    for (const FireballTrack& track : actors.fireballs().tracks()) {
        const QRect stretch(track.cellAt(track.low), track.cellAt(track.high - 1));
        if (std::exchange(previous, stretch) == stretch)
            continue;
        markCells(world.mayTouch, stretch + playerReach);
        markCells(world.isNearFire, stretch + (track.isInRow() ? QMargins(0, nearness, 0, nearness)
                                                               : QMargins(nearness, 0, nearness, 0)));
    }
}

} // namespace

LightPlatformer::LightPlatformer(World& world)
    : m_world(&world), m_player(Vector(world.start)), m_actors(world.rows)
{
    m_actors.lookUpFireballsIn(world.timeline);
    markActors(world, m_actors);
}

void LightPlatformer::advance(const Inputs& inputs)
{
    m_actors.advance();
    m_player.held = inputs[0];
    m_contacts = m_player.move(tickSeconds, m_world->level);
    if (m_contacts.hasLava()) {
        m_status = Status::Lost;
        return;
    }
    if (!m_world->mayTouch.value({static_cast<int>(m_player.left()), static_cast<int>(m_player.top())}))
        return;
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
