#include "online/game_preparer.h"

#include <QtConcurrentRun>

namespace tilecade {

GamePreparer::GamePreparer()
{
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        if (!m_setup)
            return;
        m_opening = m_job.result();
        emit finished();
    });
}

const Result<net::Opening>* GamePreparer::openingOf(const net::GameSetup& setup)
{
    if (m_setup && !m_opening) // One job at a time, however fast the lobby changes.
        return nullptr;
    if (m_setup == setup && m_opening)
        return &*m_opening;
    m_setup = setup;
    m_opening.reset();
    m_job.setFuture(QtConcurrent::run(&net::Opening::prepare, setup));
    return nullptr;
}

void GamePreparer::clear()
{
    m_setup.reset();
    m_opening.reset();
}

} // namespace tilecade
