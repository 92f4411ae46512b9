#pragma once

#include "replay/run.h"

#include <QFutureWatcher>

namespace tilecade {

/// A run that is watched. A short seek is done at once, and a long one on a worker thread.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Run run);

    /// During a long seek it stands still, somewhere on the way.
    const Run& run() const { return m_run; }
    Run takeRun() { return std::move(m_run); }

    /// One tick, unless it is seeking.
    void step();
    /// Takes the place of a seek in hand, and keeps what that has worked out.
    void seek(int tick);
    bool isSeeking() const { return m_target.has_value(); }
    /// The tick that it is at or on its way to.
    int position() const;
    /// Of the seek in hand, from 0 to 1.
    double progress() const;

signals:
    void progressed();
    void arrived();

private:
    void startSlice();
    void finishSlice();

    Run m_run;
    std::optional<int> m_target;
    /// The worker's copy. It works in short slices, between which the target may change.
    std::shared_ptr<Run> m_seeking;
    QFutureWatcher<void> m_slice;
    int m_origin = 0;
    int m_reached = 0;
};

} // namespace tilecade
