#include "platformer/level.h"

#include <algorithm>

namespace tilecade {

QString obstacleName(Obstacle obstacle)
{
    return obstacle == Obstacle::Wall ? QStringLiteral("wall") : QStringLiteral("lava");
}

Level::Level(ObstacleGrid grid, ActorList actors)
    : m_grid(std::make_shared<const ObstacleGrid>(std::move(grid))), m_actors(std::move(actors))
{
    std::erase(m_actors, nullptr);
    m_player = findPlayer();
    for (const auto& row : *m_grid)
        m_width = std::max(m_width, static_cast<int>(row.size()));
}

Level::Level(const Level& other)
    : status(other.status), finishDelay(other.finishDelay), m_grid(other.m_grid), m_width(other.m_width)
{
    m_actors.reserve(other.m_actors.size());
    for (const auto& actor : other.m_actors)
        m_actors.push_back(actor->clone());
    m_player = findPlayer();
}

Actor* Level::findPlayer() const
{
    const auto found = std::ranges::find(m_actors, ActorType::Player, &Actor::type);
    return found == m_actors.end() ? nullptr : found->get();
}

Actor* Level::actorAt(const Actor& actor) const
{
    for (const auto& other : m_actors) {
        if (other->isIntersect(actor))
            return other.get();
    }
    return nullptr;
}

void Level::removeActor(const Actor* actor)
{
    const auto found = std::ranges::find(m_actors, actor, &std::unique_ptr<Actor>::get);
    if (found == m_actors.end())
        return;
    if (static_cast<size_t>(found - m_actors.begin()) < m_nextTurn)
        --m_nextTurn;
    const bool wasPlayer = actor == m_player;
    m_actors.erase(found);
    if (wasPlayer)
        m_player = findPlayer();
}

bool Level::noMoreActors(ActorType type) const
{
    return std::ranges::find(m_actors, type, &Actor::type) == m_actors.end();
}

void Level::playerTouched(Obstacle obstacle)
{
    if (!status && obstacle == Obstacle::Lava)
        status = Status::Lost;
}

void Level::playerTouched(ActorType type, const Actor* actor)
{
    if (status)
        return;
    if (type == ActorType::Fireball) {
        status = Status::Lost;
    } else if (type == ActorType::Coin) {
        const size_t before = m_actors.size();
        removeActor(actor);
        if (m_actors.size() < before && noMoreActors(ActorType::Coin))
            status = Status::Won;
    }
}

void Level::step(double time)
{
    if (status)
        finishDelay -= time;
    for (m_nextTurn = 0; m_nextTurn < m_actors.size();)
        m_actors[m_nextTurn++]->act(time, *this);
}

} // namespace tilecade
