#pragma once

#include "core/input.h"

#include <algorithm>
#include <chrono>

namespace tilecade {

/// Turns passing time into whole ticks, whatever the length of the frames.
class TickClock {
public:
    /// After a stall the game catches up by this much at most, and the rest is dropped.
    static constexpr std::chrono::nanoseconds longestCatchUp = std::chrono::milliseconds(100);

    /// The number of ticks that have come due.
    int advance(std::chrono::nanoseconds elapsed, double speed = 1)
    {
        m_owed +=
            static_cast<qint64>(static_cast<double>(std::min(elapsed, longestCatchUp).count()) * speed) *
            ticksPerSecond;
        const qint64 due = m_owed / oneTick;
        m_owed %= oneTick;
        return static_cast<int>(due);
    }

    /// How far time is into the next tick, from 0 to 1.
    double fraction() const { return static_cast<double>(m_owed) / oneTick; }

private:
    /// In sixtieths of a nanosecond, in which a tick is a whole number.
    static constexpr qint64 oneTick = 1'000'000'000;
    qint64 m_owed = 0;
};

} // namespace tilecade
