#pragma once

#include <QDeadlineTimer>

#include <algorithm>
#include <functional>

namespace tilecade {

/// Says when the time is up or the caller has cancelled. It is cheap enough to ask on every tick: while the
/// questions come fast, only one in several reads the clock.
class StopCheck {
public:
    /// `isCancelled` may be empty.
    StopCheck(QDeadlineTimer deadline, std::function<bool()> isCancelled)
        : m_deadline(deadline.deadlineNSecs()), m_isCancelled(std::move(isCancelled))
    {}

    /// Once true, it stays true.
    bool shouldStop()
    {
        if (--m_callsUntilCheck <= 0)
            check();
        return m_hasStopped;
    }
    bool hasStopped() const { return m_hasStopped; }

private:
    void check()
    {
        constexpr qint64 shortIntervalNs = 50'000;
        constexpr int longestStride = 16;
        const qint64 now = QDeadlineTimer::current(Qt::PreciseTimer).deadlineNSecs();
        // By degrees, so that a few quick questions cannot hide many slow moves after them.
        m_stride = now - m_lastCheck < shortIntervalNs ? std::min(2 * m_stride, longestStride) : 1;
        m_callsUntilCheck = m_stride;
        m_lastCheck = now;
        m_hasStopped = m_hasStopped || now >= m_deadline || (m_isCancelled && m_isCancelled());
    }

    qint64 m_deadline;
    std::function<bool()> m_isCancelled;
    qint64 m_lastCheck = 0;
    int m_stride = 1;
    int m_callsUntilCheck = 0;
    bool m_hasStopped = false;
};

} // namespace tilecade
