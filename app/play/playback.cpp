#include "play/playback.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace tilecade {

constexpr std::chrono::milliseconds longestSeekInPlace(8);
constexpr std::chrono::milliseconds seekSlice(40);

Playback::Playback(Run run) : m_run(std::move(run))
{
    connect(&m_slice, &QFutureWatcher<void>::finished, this, &Playback::finishSlice);
}

void Playback::step()
{
    if (!isSeeking())
        m_run.watch();
}

int Playback::position() const
{
    return std::min(m_target.value_or(m_run.game().tick()), m_run.replay().ticks());
}

double Playback::progress() const
{
    const int distance = position() - m_origin;
    return distance > 0 ? std::clamp(static_cast<double>(m_reached - m_origin) / distance, 0.0, 1.0) : 0;
}

void Playback::seek(int tick)
{
    tick = std::clamp(tick, 0, m_run.replay().ticks());
    if (isSeeking()) {
        m_target = tick;
        return;
    }
    if (m_run.seekUntil(tick, QDeadlineTimer(longestSeekInPlace))) {
        emit arrived();
        return;
    }
    m_target = tick;
    m_origin = m_reached = m_run.game().tick();
    m_seeking = std::make_shared<Run>(m_run.clone());
    startSlice();
}

void Playback::startSlice()
{
    m_slice.setFuture(QtConcurrent::run(
        [run = m_seeking, tick = position()] { run->seekUntil(tick, QDeadlineTimer(seekSlice)); }));
    emit progressed();
}

void Playback::finishSlice()
{
    const int reached = m_seeking->game().tick();
    if (reached < m_reached) // The target moved back, and the work began again from a snapshot.
        m_origin = reached;
    m_reached = reached;
    if (reached != std::min(position(), m_seeking->replay().ticks())) {
        startSlice();
        return;
    }
    m_run = std::move(*std::exchange(m_seeking, nullptr));
    m_target.reset();
    emit arrived();
}

} // namespace tilecade
