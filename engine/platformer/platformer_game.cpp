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

/// All but the player.
ActorDictionary actorDictionary()
{
    const auto coin = [](Vector cell) { return std::make_unique<Coin>(cell, Coin::phaseOfCell(cell)); };
    return {{platformer::coin, coin},
            {platformer::horizontalFireball, factoryOf<HorizontalFireball>()},
            {platformer::verticalFireball, factoryOf<VerticalFireball>()},
            {platformer::fireRain, factoryOf<FireRain>()}};
}

} // namespace

Level buildPlatformerLevel(const SymbolGrid& rows)
{
    bool hasPlayer = false;
    ActorDictionary dictionary = actorDictionary();
    dictionary[platformer::player] = [&hasPlayer](Vector cell) {
        return std::exchange(hasPlayer, true) ? nullptr : std::make_unique<Player>(cell);
    };
    return LevelParser(dictionary).parse(rows);
}

PlatformerGame::PlatformerGame(const SymbolGrid& rows)
    : m_rows(rows), m_start(rows.find(platformer::player).value_or(QPoint())), m_actors(rows)
{
    ActorList hero;
    hero.push_back(std::make_unique<Player>(Vector(m_start)));
    m_level = Level(LevelParser::createGrid(rows), std::move(hero));
}

const Level& PlatformerGame::level() const
{
    if (m_mirror)
        return *m_mirror;
    ActorList actors;
    size_t beforePlayer = 0;
    const LevelParser parser(actorDictionary());
    for (const ActorField::Item& item : m_actors.all()) {
        Actor& actor = *actors.emplace_back((*parser.actorFromSymbol(item.symbol))(Vector(item.cell)));
        actor.pos = item.pos;
        actor.speed = item.speed;
        if (actor.type() == ActorType::Coin)
            static_cast<Coin&>(actor).updateSpring(tick() * tickSeconds);
        beforePlayer += isReadBefore(item.cell, m_start) ? 1 : 0;
    }
    actors.insert(actors.begin() + static_cast<std::ptrdiff_t>(beforePlayer), player().clone());
    m_mirror.emplace(m_level.grid(), std::move(actors));
    m_mirror->status = m_level.status;
    m_mirror->finishDelay = m_level.finishDelay;
    return *m_mirror;
}

void PlatformerGame::touchActors()
{
    const std::optional<ActorField::Contact> first = m_actors.firstTouching(player(), m_start);
    if (first && first->symbol != platformer::coin) {
        m_level.playerTouched(ActorType::Fireball);
    } else if (first) {
        m_actors.takeCoin(first->cell);
        if (m_actors.coinsLeft() == 0)
            m_level.status = Status::Won;
        announce(EventType::Pickup, player().pos + player().size * 0.5, platformer::coin);
    }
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

    const Status statusBefore = status();

    hero.held = inputs[0];
    m_actors.advance();
    m_level.step();
    if (status() == Status::Playing)
        touchActors();
    if (m_mirror) {
        static_cast<Player*>(m_mirror->player())->held = inputs[0];
        m_mirror->step();
    }

    m_playerMotion = hero.pos - posBefore;
    if (hero.speed.x != 0)
        m_facing = hero.speed.x < 0 ? Facing::Left : Facing::Right;
    const Vector centre = hero.pos + hero.size * 0.5;
    const Vector feet(centre.x, hero.bottom());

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
    std::vector<ActorField::Item> items = m_actors.all();
    items.insert(std::ranges::lower_bound(items, m_start, isReadBefore, &ActorField::Item::cell),
                 {platformer::player, m_start, player().pos, {}, {}, player().speed});
    for (const ActorField::Item& item : items) {
        if (item.symbol == platformer::coin) // Its height follows from the tick.
            sum << Vector(item.cell) + Coin::offsetInCell;
        else
            sum << item.pos << item.speed;
    }
    return sum.value();
}

void PlatformerGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    m_actors.collectSprites(area, sprites);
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
    return {counterOfRest(platformer::coin, m_actors.coinsLeft())};
}

QJsonObject PlatformerGame::details() const
{
    return {{"x", player().pos.x}, {"y", player().pos.y}, {"coins", m_actors.coinsLeft()}};
}

} // namespace tilecade
