#include "replay/run.h"

#include <QRandomGenerator>

#include <algorithm>
#include <bit>

namespace tilecade {
namespace {

constexpr int shortestSnapshotInterval = 2 * ticksPerSecond;

/// As many as fit the memory set aside, by a high guess at the size of a game.
int mostSnapshotsOf(const LevelSchema& level, const Game& game)
{
    constexpr qint64 budgetBytes = qint64{256} * 1024 * 1024;
    constexpr qint64 bytesPerCell = 8;
    constexpr qint64 bytesPerSymbol = 40;
    qint64 bytes = 1 + bytesPerCell * game.board().width() * game.board().height();
    for (const SymbolGrid::Row& row : level.rows.rows())
        bytes += bytesPerSymbol * (row.size() - row.count(emptySymbol));
    return static_cast<int>(std::clamp<qint64>(budgetBytes / bytes, 4, 256));
}

/// True at 2, 4, 8… seconds before a seek's target.
bool isWorthSnapshot(int ticksToGo)
{
    return ticksToGo % shortestSnapshotInterval == 0 &&
           std::has_single_bit(static_cast<unsigned>(ticksToGo / shortestSnapshotInterval));
}

} // namespace

quint64 seedForNewRun(const GameKind& kind)
{
    return kind.traits.seed == PlayTraits::Seed::Fixed ? 0 : QRandomGenerator::global()->generate();
}

Result<Run> Run::start(const Replay& replay)
{
    const Result<ResolvedLevel> level = ResolvedLevel::of(replay.level);
    return level ? startOn(*level, replay.seed, replay.scripts) : Failure{level.error()};
}

Result<Run> Run::startOn(const ResolvedLevel& level, quint64 seed, const QList<InputScript>& scripts)
{
    const Replay replay{level.schema(), seed, scripts};
    Result<std::unique_ptr<Game>> game = level.start(seed, replay.players());
    if (!game)
        return Failure{game.error()};
    const int mostSnapshots = mostSnapshotsOf(replay.level, **game);
    Run run(replay, std::move(*game), mostSnapshots);
    run.takeSnapshot();
    return run;
}

Run::Run(Replay replay, std::unique_ptr<Game> game, int mostSnapshots)
    : m_replay(std::move(replay)), m_game(std::move(game)), m_snapshotInterval(shortestSnapshotInterval),
      m_mostSnapshots(mostSnapshots)
{}

Run Run::clone() const
{
    Run copy(m_replay, m_game->clone(), m_mostSnapshots);
    copy.m_snapshots = m_snapshots;
    copy.m_snapshotInterval = m_snapshotInterval;
    return copy;
}

void Run::play(const Inputs& inputs)
{
    if (m_game->status() == Status::Playing) {
        m_snapshots.erase(m_snapshots.upper_bound(m_game->tick()), m_snapshots.end());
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
    if (m_game->tick() % m_snapshotInterval == 0)
        takeSnapshot();
    return true;
}

void Run::takeSnapshot()
{
    const int now = m_game->tick();
    if (m_snapshots.contains(now))
        return;
    // The even ones take up to three quarters of the places.
    while (now / m_snapshotInterval >= m_mostSnapshots * 3 / 4)
        m_snapshotInterval *= 2;
    if (snapshotCount() == m_mostSnapshots) {
        const auto uselessness = [&](const auto& snapshot) {
            return snapshot.first % m_snapshotInterval == 0 ? 0 : std::abs(snapshot.first - now);
        };
        m_snapshots.erase(std::ranges::max_element(m_snapshots, {}, uselessness));
    }
    m_snapshots.emplace(now, m_game->clone());
}

void Run::seek(int tick)
{
    seekUntil(tick, QDeadlineTimer::Forever);
}

bool Run::seekUntil(int tick, QDeadlineTimer deadline)
{
    tick = std::clamp(tick, 0, m_replay.ticks());
    const Game& nearest = *std::prev(m_snapshots.upper_bound(tick))->second;
    if (tick < m_game->tick() || nearest.tick() > m_game->tick())
        m_game = nearest.clone();
    // The recording shrinks if the game turns out to end before it does.
    const auto hasArrived = [&] { return m_game->tick() >= std::min(tick, m_replay.ticks()); };
    while (!hasArrived() && watch()) {
        if (isWorthSnapshot(tick - m_game->tick()))
            takeSnapshot();
        if (deadline.hasExpired())
            return hasArrived();
    }
    return true;
}

} // namespace tilecade
