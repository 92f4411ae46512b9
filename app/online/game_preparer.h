#pragma once

#include "netplay/opening.h"

#include <QFutureWatcher>

namespace tilecade {

/// Prepares the next network game on a worker thread, for the lobby to show and the host to start.
class GamePreparer : public QObject {
    Q_OBJECT

public:
    GamePreparer();

    /// Null until the opening of this setup is there; finished() says when to ask again.
    const Result<net::Opening>* openingOf(const net::GameSetup& setup);
    void clear();

signals:
    void finished();

private:
    QFutureWatcher<Result<net::Opening>> m_job;
    /// Of the running job, or else of m_opening.
    std::optional<net::GameSetup> m_setup;
    std::optional<Result<net::Opening>> m_opening;
};

} // namespace tilecade
