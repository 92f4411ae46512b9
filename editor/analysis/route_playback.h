#pragma once

#include "analysis/spotlight.h"
#include "replay/run.h"

#include <QElapsedTimer>

namespace tilecade {

/// Plays the route that is on show through the ordinary game, for the canvas to draw. Without a route nobody
/// presses anything, which still shows how the rest moves. An edit or another route stops it.
class RoutePlayback : public QObject {
    Q_OBJECT

public:
    RoutePlayback(const Document& document, const Spotlight& spotlight);

    /// In ticks.
    int length() const { return m_recording.ticks(); }
    int position() const { return static_cast<int>(m_position); }
    int players() const { return m_recording.players(); }
    Buttons buttons(int player) const;
    bool hasRoute() const { return m_spotlight->route() != nullptr; }
    bool isPlaying() const { return m_isPlaying; }
    /// From the first play or seek until it is stopped.
    bool isActive() const { return m_isActive; }
    /// Null unless it is active. After a long seek it takes some frames to reach the position.
    const Game* game() const { return m_run ? &m_run->game() : nullptr; }
    /// 1 is the speed of play.
    double speed() const { return m_speed; }

    void setPlaying(bool isPlaying);
    void seek(int tick);
    /// Pauses and moves on, or back.
    void step(int ticks);
    void setSpeed(double speed) { m_speed = speed; }
    void stop();

signals:
    void changed();

private:
    void followRoute();
    void activate();
    void advance();

    const Document* m_document;
    const Spotlight* m_spotlight;
    Revision m_revision{};
    /// Without its level.
    Replay m_recording;
    std::shared_ptr<Run> m_run;
    double m_position = 0;
    double m_speed = 1;
    bool m_isActive = false;
    bool m_isPlaying = false;
    QFutureWatcher<std::shared_ptr<Run>> m_starting;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace tilecade
