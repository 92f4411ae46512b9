#include "analysis/route_playback.h"

#include <QtConcurrentRun>

namespace tilecade {
namespace {

constexpr int ticksWithoutRoute = 10 * ticksPerSecond;
constexpr std::chrono::milliseconds playbackFrame(16);
/// A longer seek goes on in the next frame, so that the window never waits.
constexpr std::chrono::milliseconds seekTimePerFrame(6);
/// In seconds. Of a longer stall the rest is dropped.
constexpr double longestFrame = 0.1;

std::shared_ptr<Run> startRun(const Replay& replay)
{
    Result<Run> run = Run::start(replay);
    return run ? std::make_shared<Run>(std::move(*run)) : nullptr;
}

} // namespace

RoutePlayback::RoutePlayback(const Document& document, const Spotlight& spotlight)
    : m_document(&document), m_spotlight(&spotlight)
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(playbackFrame);
    connect(&m_frames, &QTimer::timeout, this, &RoutePlayback::advance);
    connect(&m_starting, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_run = m_starting.result();
        if (m_run)
            activate();
        else
            stop();
    });
    connect(&spotlight, &Spotlight::routeChanged, this, &RoutePlayback::followRoute);
    connect(&spotlight, &Spotlight::changed, this, [this] {
        if (std::exchange(m_revision, m_document->playRevision()) != m_document->playRevision())
            stop();
    });
    followRoute();
}

void RoutePlayback::followRoute()
{
    stop();
    if (m_spotlight->route()) {
        m_recording = m_spotlight->route()->run;
    } else {
        m_recording = {};
        m_recording.scripts.first().append({}, ticksWithoutRoute);
    }
    emit changed();
}

Buttons RoutePlayback::buttons(int player) const
{
    return m_isActive ? m_recording.scripts.value(player).at(position()) : Buttons();
}

void RoutePlayback::setPlaying(bool isPlaying)
{
    if (!isPlaying && !m_isPlaying)
        return;
    m_isPlaying = isPlaying;
    if (isPlaying && position() >= length())
        m_position = 0;
    activate();
}

void RoutePlayback::seek(int tick)
{
    m_position = std::clamp(tick, 0, length());
    activate();
}

void RoutePlayback::step(int ticks)
{
    m_isPlaying = false;
    seek(position() + ticks);
}

void RoutePlayback::stop()
{
    if (!std::exchange(m_isActive, false))
        return;
    m_starting.cancel();
    m_starting.setFuture({}); // Its result holds the run.
    m_frames.stop();
    m_run.reset();
    m_isPlaying = false;
    m_position = 0;
    emit changed();
}

void RoutePlayback::activate()
{
    if (!std::exchange(m_isActive, true))
        m_starting.setFuture(
            QtConcurrent::run(startRun, Replay{m_document->level(), m_recording.seed, m_recording.scripts}));
    if (m_run && !m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start();
    }
    emit changed();
}

void RoutePlayback::advance()
{
    const double seconds = std::min(static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9, longestFrame);
    m_sinceFrame.start();
    if (m_isPlaying)
        m_position = std::min<double>(m_position + seconds * ticksPerSecond * speed(), length());
    const bool hasArrived = m_run->seekUntil(position(), QDeadlineTimer(seekTimePerFrame));
    if (position() >= m_run->replay().ticks()) // A player who stands still may not last to the end.
        m_isPlaying = false;
    if (hasArrived && !m_isPlaying)
        m_frames.stop();
    emit changed();
}

} // namespace tilecade
