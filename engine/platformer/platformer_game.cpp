#include "platformer/platformer_game.h"

#include "core/checksum.h"
#include "platformer/coin.h"
#include "platformer/fireball.h"
#include "platformer/level_parser.h"
#include "platformer/player.h"
#include "platformer/symbols.h"

#include <algorithm>

namespace tilecade {
namespace {

/// A landing slower than this, in cells a second, raises no dust.
constexpr double hardLanding = 8;

QRectF boxOf(const Actor& actor)
{
    return {actor.left(), actor.top(), actor.size.x, actor.size.y};
}

Symbol symbolOfFireball(const Actor& fireball)
{
    if (dynamic_cast<const FireRain*>(&fireball))
        return platformer::fireRain;
    return fireball.speed.x != 0 ? platformer::horizontalFireball : platformer::verticalFireball;
}

} // namespace

Level buildPlatformerLevel(const SymbolGrid& rows)
{
    bool hasPlayer = false;
    const auto firstPlayer = [&hasPlayer](Vector cell) {
        return std::exchange(hasPlayer, true) ? nullptr : std::make_unique<Player>(cell);
    };
    const auto coin = [](Vector cell) { return std::make_unique<Coin>(cell, Coin::phaseOfCell(cell)); };
    return LevelParser({{platformer::player, firstPlayer},
                        {platformer::coin, coin},
                        {platformer::horizontalFireball, factoryOf<HorizontalFireball>()},
                        {platformer::verticalFireball, factoryOf<VerticalFireball>()},
                        {platformer::fireRain, factoryOf<FireRain>()}})
        .parse(rows);
}

PlatformerGame::PlatformerGame(const SymbolGrid& rows)
    : m_rows(rows), m_level(buildPlatformerLevel(rows)),
      m_coinsLeft(static_cast<int>(std::ranges::count(m_level.actors(), ActorType::Coin, &Actor::type)))
{
    Q_ASSERT(m_level.player());
}

Player& PlatformerGame::player() const
{
    return static_cast<Player&>(*m_level.player());
}

void PlatformerGame::advance(const Inputs& inputs)
{
    Player& hero = player();
    const Vector posBefore = hero.pos;
    const double fallBefore = hero.speed.y;
    const size_t actorsBefore = m_level.actors().size();
    const Status statusBefore = status();

    hero.held = inputs[0];
    m_level.step();

    m_playerMotion = hero.pos - posBefore;
    if (hero.speed.x != 0)
        m_facing = hero.speed.x < 0 ? Facing::Left : Facing::Right;
    const Vector centre = hero.pos + hero.size * 0.5;
    const Vector feet(centre.x, hero.bottom());
    if (m_level.actors().size() < actorsBefore) {
        --m_coinsLeft;
        announce(EventType::Pickup, centre, platformer::coin);
    }
    if (status() != statusBefore)
        announce(status() == Status::Won ? EventType::Win : EventType::Death, centre);
    else if (hero.speed.y < 0 && fallBefore >= 0)
        announce(EventType::Jump, feet);
    else if (fallBefore > hardLanding && hero.speed.y == 0)
        announce(EventType::Land, feet);
}

quint64 PlatformerGame::checksum() const
{
    Checksum sum;
    sum << tick() << status() << m_level.finishDelay << player().armed;
    for (const auto& actor : m_level.actors()) {
        if (actor->type() == ActorType::Coin) // Its height comes from sin(), and follows from the tick.
            sum << static_cast<const Coin&>(*actor).basePosition();
        else
            sum << actor->pos << actor->speed;
    }
    return sum.value();
}

void PlatformerGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    for (const auto& actor : m_level.actors()) {
        const QRectF box = boxOf(*actor);
        if (actor.get() == m_level.player() || !area.intersects(box))
            continue;
        if (actor->type() == ActorType::Coin)
            sprites.push_back({platformer::coin, box, {}});
        else
            sprites.push_back(
                {symbolOfFireball(*actor), box, tick() > 0 ? actor->speed * tickSeconds : Vector()});
    }
    if (area.intersects(boxOf(player())))
        sprites.push_back(avatar(0));
}

Pose PlatformerGame::pose() const
{
    if (status() != Status::Playing)
        return status() == Status::Won ? Pose::Cheering : Pose::Dying;
    const Player& hero = player();
    // A fall is stopped short of the floor and the gap closes over a few ticks, which must not look like
    // flight.
    const bool isNearFloor = m_level.obstacleAt(hero.pos + Vector(0, 0.3), hero.size) == Obstacle::Wall;
    if (isNearFloor && hero.speed.y >= 0)
        return m_playerMotion.x != 0 ? Pose::Run : Pose::Idle;
    if (hero.lastContacts().sideways)
        return Pose::Slide;
    return hero.speed.y < 0 ? Pose::Jump : Pose::Fall;
}

Sprite PlatformerGame::avatar(int /*player*/) const
{
    return {platformer::player, boxOf(player()),
            m_playerMotion,     pose(),
            m_facing,           std::clamp(1 - m_level.finishDelay, 0.0, 1.0)};
}

QList<Counter> PlatformerGame::counters() const
{
    return {{platformer::coin, {QT_TRANSLATE_NOOP("Games", "left")}, m_coinsLeft}};
}

QJsonObject PlatformerGame::details() const
{
    return {{"x", player().pos.x}, {"y", player().pos.y}, {"coins", m_coinsLeft}};
}

} // namespace tilecade
