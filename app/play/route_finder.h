#pragma once

#include "replay/replay.h"

#include <QThreadPool>

#include <atomic>

namespace tilecade {

/// Solves a level on a worker thread, for "Show me how".
class RouteFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~RouteFinder() override;

    void find(const LevelSchema& level);
    /// No signal comes for a search that was cancelled.
    void cancel() { *m_cancelled = true; }

signals:
    void found(const Replay& route);
    void failed(const QString& reason);

private:
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>();
    QThreadPool m_worker;
};

} // namespace tilecade
