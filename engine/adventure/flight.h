#pragma once

#include "adventure/landmarks.h"
#include "adventure/pilot.h"

namespace tilecade::adventure {

/// The buttons of one player's jump. It steers to a target and, once that has been touched, perhaps on to
/// another place. Each spring, teleporter or flyer on the way gives it a new target.
class Flight {
public:
    enum class Start { Jump, Walk };

    Flight(Pilot& pilot, const Landmarks& landmarks, int player, const Target& target,
           Start start = Start::Jump);

    /// Once for each tick, before it is played.
    Buttons next();

private:
    void aimAt(const Target& target);
    void followLaunch();

    Pilot* m_pilot;
    const Landmarks* m_landmarks;
    int m_player;
    Target m_target;
    /// From the target's middle.
    double m_aimOffset = 0;
    /// For after the coin.
    std::optional<Target> m_nextTarget;
    int m_jumpTicks = 0;
    int m_steerFrom = 0;
    int m_tick = 0;
};

} // namespace tilecade::adventure
