#pragma once

#include "replay/replay.h"

namespace tilecade {

/// Wins by hand, kept as replay files under each level's content id. It reads and writes files, so it is for
/// worker threads.
class OwnWins {
public:
    /// The level's best run of ordinary play. It is called on a worker thread.
    using BestRun = std::function<Result<Replay>(const LevelSchema&)>;

    /// Beyond either, the oldest files go.
    static constexpr int mostFiles = 1000;
    static constexpr qint64 mostBytes = qint64{64} * 1024 * 1024;

    /// Keeps and finds nothing.
    OwnWins() = default;
    OwnWins(QString folder, BestRun bestRun) : m_folder(std::move(folder)), m_bestRun(std::move(bestRun)) {}

    /// Unless a faster win of the level, by as many players, is kept already.
    Result<> keep(const Replay& win) const;
    /// The fastest run, without its level, that has been replayed to a win of the level as it is offered.
    std::optional<Replay> find(const LevelSchema& level, const std::function<bool()>& isCancelled) const;

private:
    QString pathFor(const LevelSchema& level, int players) const;
    void dropOldest() const;

    QString m_folder;
    BestRun m_bestRun;
};

} // namespace tilecade
