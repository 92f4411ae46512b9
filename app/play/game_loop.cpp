#include "play/game_loop.h"

#include <QDeadlineTimer>

namespace tilecade {

/// Where ticks are too heavy to keep up with, the game slows down and the window stays alive.
constexpr std::chrono::milliseconds longestRunOfTicks(40);

GameLoop::GameLoop(QObject* parent) : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        catchUp();
        emit frame();
    });
}

void GameLoop::start(double framesPerSecond)
{
    m_elapsed.start();
    m_countedNs = 0;
    m_timer.start(static_cast<int>(1000 / std::clamp(framesPerSecond, 60.0, 240.0)));
}

void GameLoop::catchUp()
{
    if (!isRunning())
        return;
    const qint64 now = m_elapsed.nsecsElapsed();
    const std::chrono::nanoseconds elapsed(now - std::exchange(m_countedNs, now));
    const QDeadlineTimer deadline(longestRunOfTicks);
    for (int due = m_clock.advance(elapsed, m_speed); due > 0 && isRunning(); --due) {
        emit tick();
        if (deadline.hasExpired())
            break;
    }
}

} // namespace tilecade
