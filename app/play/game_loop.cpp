#include "play/game_loop.h"

namespace tilecade {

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
    for (int due = m_clock.advance(elapsed, m_speed); due > 0 && isRunning(); --due)
        emit tick();
}

} // namespace tilecade
