#pragma once

#include "play/tick_clock.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tilecade {

/// Calls for ticks at 60 a second and for frames at the screen's rate. No timer runs while it is stopped.
class GameLoop : public QObject {
    Q_OBJECT

public:
    explicit GameLoop(QObject* parent = nullptr);

    void start(double framesPerSecond);
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }
    void setSpeed(double speed) { m_speed = speed; }

    /// Runs the ticks that are due. Called before a key is noted, it puts the key in the tick of its own
    /// time rather than that of the next frame.
    void catchUp();
    double fraction() const { return m_clock.fraction(); }

signals:
    void tick();
    void frame();

private:
    QTimer m_timer;
    QElapsedTimer m_elapsed;
    qint64 m_countedNs = 0;
    TickClock m_clock;
    double m_speed = 1;
};

} // namespace tilecade
