#pragma once

#include "storage/progress.h"

#include <QThreadPool>

namespace tilecade {

/// Adds ended games to the progress from a worker thread, since a replay holds its whole level.
class RunRecorder : public QObject {
public:
    explicit RunRecorder(Progress& progress);

    /// `afterwards` is called from the event loop, once the progress has the run.
    void record(const Replay& run, Status end, const std::function<void()>& afterwards);

private:
    Progress* m_progress;
    /// Its one thread keeps the runs in order, and its destructor waits for them.
    QThreadPool m_writer;
};

} // namespace tilecade
