#pragma once

#include "core/cell_map.h"
#include "platformer/coin.h"
#include "platformer/fireball.h"
#include "platformer/level.h"

namespace tilecade {

/// Where a level's coins and fireballs are at any tick. The player cannot disturb them, so the search
/// looks them up here and moves nothing but the player. The level must outlive the timeline.
class ActorTimeline {
public:
    explicit ActorTimeline(const Level& level);

    int coinCount() const { return static_cast<int>(m_coins.size()); }
    QPoint coinCell(int coin) const;
    std::optional<int> coinIn(QPoint cell) const;

    /// The coin that a player takes on its turn in this tick: the first, of those left, that it touches.
    std::optional<int> coinTouching(const Actor& player, int tick, const std::vector<bool>& taken) const;
    /// Errs by a thousandth of a cell towards yes.
    bool isBurning(const Actor& player, int tick);
    /// A fireball passes within a few cells at some time, so the time of being here matters.
    bool isNearFire(QPoint cell) const { return m_nearFire.value(cell); }

private:
    struct TimedCoin {
        const Coin* coin;
        /// 1 if it comes after the player in the list, and so has not moved yet on the player's turn.
        int lag;
    };

    struct Track {
        const Fireball* start;
        int lag;
        std::unique_ptr<Actor> runner;
        /// Its coordinate along its lane after each tick, filled as far as it is asked for.
        std::vector<float> positions;
    };

    /// The fireballs in one unbroken run of free cells.
    using Lane = std::vector<Track>;

    void addFireball(const Fireball& fireball, int lag);
    double positionAt(Track& track, int tick);
    void forgetPositions();

    const Level* m_level;
    std::vector<TimedCoin> m_coins;
    std::vector<Lane> m_lanes;
    /// Indexes counted from 1; 0 is none.
    CellMap<int> m_coinNumbers;
    CellMap<int> m_rowLanes;
    CellMap<int> m_columnLanes;
    CellMap<bool> m_nearFire;
    size_t m_storedPositions = 0;
};

} // namespace tilecade
