#include "replay/run.h"

#include "games/registry.h"

#include <algorithm>

namespace tilecade {

constexpr int mostSnapshots = 32;

Result<Run> Run::start(const Replay& replay)
{
    Result<std::unique_ptr<Game>> game = replay.start();
    if (!game)
        return Failure{game.error()};
    return Run(replay, std::move(*game));
}

Run::Run(Replay replay, std::unique_ptr<Game> game)
    : m_replay(std::move(replay)), m_game(std::move(game)),
      m_snapshotInterval(std::max(2 * ticksPerSecond, m_replay.ticks() / mostSnapshots))
{
    m_snapshots.push_back(m_game->clone());
}

void Run::play(const Inputs& inputs)
{
    if (m_game->status() == Status::Playing) {
        const size_t stillValid = m_game->tick() / m_snapshotInterval + 1;
        m_snapshots.resize(std::min(m_snapshots.size(), stillValid));
        m_replay.truncate(m_game->tick());
        m_replay.append(inputs);
    }
    m_game->step(inputs);
}

bool Run::isAtEnd() const
{
    return m_game->status() == Status::Playing ? m_game->tick() >= m_replay.ticks() : m_game->isFinished();
}

bool Run::watch()
{
    if (isAtEnd())
        return false;
    const bool wasPlaying = m_game->status() == Status::Playing;
    m_game->step(m_replay.inputsAt(m_game->tick()));
    if (wasPlaying && m_game->status() != Status::Playing)
        m_replay.truncate(m_game->tick());
    if (m_game->tick() == std::ssize(m_snapshots) * m_snapshotInterval)
        m_snapshots.push_back(m_game->clone());
    return true;
}

void Run::seek(int tick)
{
    tick = std::clamp(tick, 0, m_replay.ticks());
    const Game& nearest = *m_snapshots[std::min<size_t>(tick / m_snapshotInterval, m_snapshots.size() - 1)];
    if (tick < m_game->tick() || nearest.tick() > m_game->tick())
        m_game = nearest.clone();
    while (m_game->tick() < std::min(tick, m_replay.ticks()))
        watch();
}

} // namespace tilecade
