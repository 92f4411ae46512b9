#pragma once

#include "core/stop_check.h"

#include <chrono>

namespace tilecade {

/// The time and memory that a piece of work may take. Each thread makes a StopCheck of its own from it.
struct Budget {
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    /// May be empty. It is called often, and from several threads.
    std::function<bool()> isCancelled = {};
    size_t bytes = size_t{192} * 1024 * 1024;

    StopCheck stopCheck() const { return {deadline, isCancelled}; }
    bool isSpent() const { return deadline.hasExpired() || (isCancelled && isCancelled()); }
    std::chrono::milliseconds timeLeft() const
    {
        constexpr std::chrono::milliseconds longest = std::chrono::hours(24);
        return deadline.isForever() ? longest : std::chrono::milliseconds(deadline.remainingTime());
    }

    /// The same, but over after `time` at the latest.
    Budget limitedTo(std::chrono::milliseconds time) const
    {
        return {std::min(deadline, QDeadlineTimer(time)), isCancelled, bytes};
    }
    /// A part of the time that is left.
    Budget share(double fraction) const
    {
        return limitedTo(std::chrono::duration_cast<std::chrono::milliseconds>(timeLeft() * fraction));
    }
};

} // namespace tilecade
