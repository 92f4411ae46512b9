#include "platformer/actor_timeline.h"

namespace tilecade {
namespace {

constexpr size_t mostStoredPositions = 8'000'000;
/// More than a float loses at the far side of the largest level.
constexpr double fireMargin = 0.001;
constexpr int fireNearness = 2;

QPoint cellAt(Vector pos)
{
    return {static_cast<int>(pos.x), static_cast<int>(pos.y)};
}

} // namespace

ActorTimeline::ActorTimeline(const Level& level)
    : m_level(&level), m_coinNumbers({level.width(), level.height()}), m_rowLanes(m_coinNumbers.size()),
      m_columnLanes(m_coinNumbers.size()), m_nearFire(m_coinNumbers.size())
{
    int lag = 0;
    for (const auto& actor : level.actors()) {
        if (actor.get() == level.player()) {
            lag = 1;
        } else if (actor->type() == ActorType::Coin) {
            m_coins.push_back({static_cast<const Coin*>(actor.get()), lag});
            m_coinNumbers[cellAt(actor->pos)] = coinCount();
        } else if (actor->type() == ActorType::Fireball) {
            addFireball(static_cast<const Fireball&>(*actor), lag);
        }
    }
}

void ActorTimeline::addFireball(const Fireball& fireball, int lag)
{
    const bool isHorizontal = fireball.speed.x != 0;
    CellMap<int>& lanes = isHorizontal ? m_rowLanes : m_columnLanes;
    const QPoint home = cellAt(fireball.pos);
    if (lanes[home] == 0) {
        m_lanes.emplace_back();
        const QPoint along = isHorizontal ? QPoint(1, 0) : QPoint(0, 1);
        for (const QPoint step : {along, -along}) {
            for (QPoint cell = home; !m_level->obstacleAt(Vector(cell), fireball.size); cell += step) {
                lanes[cell] = static_cast<int>(m_lanes.size());
                for (int aside = -fireNearness; aside <= fireNearness; ++aside) {
                    if (const QPoint beside = cell + along.transposed() * aside; m_nearFire.contains(beside))
                        m_nearFire[beside] = true;
                }
            }
        }
    }
    m_lanes[lanes[home] - 1].push_back({&fireball, lag, nullptr, {}});
}

QPoint ActorTimeline::coinCell(int coin) const
{
    return cellAt(m_coins[coin].coin->pos);
}

std::optional<int> ActorTimeline::coinIn(QPoint cell) const
{
    const int number = m_coinNumbers.value(cell);
    return number > 0 ? std::optional(number - 1) : std::nullopt;
}

std::optional<int> ActorTimeline::coinTouching(const Actor& player, int tick,
                                               const std::vector<bool>& taken) const
{
    for (int y = static_cast<int>(player.top()); y < player.bottom(); ++y) {
        for (int x = static_cast<int>(player.left()); x < player.right(); ++x) {
            const int index = m_coinNumbers[{x, y}] - 1;
            if (index < 0 || taken[index])
                continue;
            Coin coin = *m_coins[index].coin;
            if (const int turns = tick - m_coins[index].lag; turns > 0)
                coin.act(turns * tickSeconds);
            if (coin.isIntersect(player))
                return index;
        }
    }
    return std::nullopt;
}

bool ActorTimeline::isBurning(const Actor& player, int tick)
{
    const auto laneHits = [&](int laneNumber, double from, double to) {
        if (laneNumber == 0)
            return false;
        for (Track& track : m_lanes[laneNumber - 1]) {
            const double position = positionAt(track, tick - track.lag);
            if (position < to + fireMargin && position + 1 > from - fireMargin)
                return true;
        }
        return false;
    };
    const QPoint corner = cellAt(player.pos);
    for (int y = corner.y(); y < player.bottom(); ++y) {
        if (laneHits(m_rowLanes[{corner.x(), y}], player.left(), player.right()))
            return true;
    }
    for (int x = corner.x(); x < player.right(); ++x) {
        if (laneHits(m_columnLanes[{x, corner.y()}], player.top(), player.bottom()))
            return true;
    }
    return false;
}

double ActorTimeline::positionAt(Track& track, int tick)
{
    if (tick < std::ssize(track.positions))
        return track.positions[tick];
    if (m_storedPositions > mostStoredPositions)
        forgetPositions();
    if (track.positions.empty())
        track.runner = track.start->clone();
    auto& runner = static_cast<Fireball&>(*track.runner);
    while (tick >= std::ssize(track.positions)) {
        track.positions.push_back(static_cast<float>(runner.speed.x != 0 ? runner.pos.x : runner.pos.y));
        ++m_storedPositions;
        runner.fly(tickSeconds, *m_level);
    }
    return track.positions[tick];
}

void ActorTimeline::forgetPositions()
{
    for (Lane& lane : m_lanes) {
        for (Track& track : lane)
            track.positions = std::vector<float>();
    }
    m_storedPositions = 0;
}

} // namespace tilecade
