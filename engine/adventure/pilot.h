#pragma once

#include "adventure/adventure_game.h"
#include "contract/search_model.h"
#include "contract/steering.h"

namespace tilecade::adventure {

/// Steers the players of a rollout tick by tick, by where they are. Once a move has failed, nothing is
/// played. Places are in cells.
class Pilot {
public:
    /// With `mayDie`, a lost life does not fail the move.
    Pilot(Rollout& rollout, bool mayDie);

    const AdventureGame& game() const { return *m_game; }
    Random& random() { return m_rollout->random(); }
    bool chance(int percent) { return random().below(100) < percent; }

    const Body& body(int player) const { return m_game->party()[player].body; }
    double xOf(int player) const { return body(player).box().middle().x; }
    /// The cell of the middle of the feet.
    QPoint cellOf(int player) const;
    bool isOnPartner(int player) const;
    /// Its index among the level's moving floors.
    std::optional<int> movingFloorUnder(int player) const { return m_game->movingFloorUnder(player); }
    /// In the last tick, by a spring, a teleporter or a flyer.
    bool wasLaunched(int player) const;

    bool step(const Inputs& inputs);
    void hold(int player, Buttons buttons, int ticks);
    /// The way to a column, with braking before it.
    Buttons towards(int player, double x) const;

    enum class Arrival { Standing, Running };
    /// It crawls under what is low and hops over monsters, cannonballs and the partner. It ends early at a
    /// wall or a drop.
    void walkTo(int player, double x, Arrival arrival);
    /// Hops onto the partner's head. False if that failed.
    bool mount(int rider);
    /// Plays until everyone is alive and stands, with the buttons that `steer` gives for each tick from 0.
    template <typename Steer>
    bool settle(Steer steer)
    {
        // Springs make long flights.
        const int longest = (m_game->pieces() ? 12 : 6) * ticksPerSecond;
        for (int tick = 0; tick < longest && step(steer(tick)); ++tick) {
            if (isSettled())
                return true;
        }
        return false;
    }
    bool isSettled() const;

private:
    bool isDangerAhead(int player, Buttons way) const;

    Rollout* m_rollout;
    const AdventureGame* m_game;
    bool m_mayDie;
    bool m_goesOn = true;
};

} // namespace tilecade::adventure
