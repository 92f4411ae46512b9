#include "play/local_session.h"

#include <algorithm>

namespace tilecade {

constexpr int attemptsRemembered = 12;

Result<LocalSession> LocalSession::start(const LevelSchema& level, Progress* progress,
                                         const QString& playerName, int players,
                                         const std::optional<Replay>& makerRun)
{
    Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
    if (!resolved)
        return Failure{resolved.error()};
    Result<Run> run = Run::startOn(*resolved, seedForNewRun(resolved->kind()), QList<InputScript>(players));
    if (!run)
        return Failure{run.error()};
    return LocalSession(std::move(*resolved), std::move(*run), progress, playerName, makerRun);
}

LocalSession::LocalSession(ResolvedLevel level, Run attempt, Progress* progress, QString playerName,
                           std::optional<Replay> makerRun)
    : m_level(std::move(level)), m_progress(progress), m_playerName(std::move(playerName)),
      m_makerRun(std::move(makerRun)), m_attempt(std::move(attempt)), m_players(m_attempt.replay().players())
{
    if (m_progress)
        m_tracker.emplace(*m_progress, kind().id);
    loadGhost();
}

Result<Run> LocalSession::runOf(const Replay& replay) const
{
    return replay.level == m_level.schema() ? Run::startOn(m_level, replay.seed, replay.scripts)
                                            : Run::start(replay);
}

std::optional<int> LocalSession::deaths() const
{
    const bool isCounted = !isWatching() && kind().traits.loss == PlayTraits::Loss::Restarts;
    return isCounted ? std::optional(m_deaths) : std::nullopt;
}

void LocalSession::loadGhost()
{
    m_ghost.reset();
    if (!m_progress || !canHaveGhost())
        return;
    Result<Replay> best = m_progress->run(level(), StoredRun::Best);
    if (m_makerRun && (!best || m_makerRun->ticks() < best->ticks()))
        best = *m_makerRun;
    if (Result<Run> ghostRun = best ? runOf(*best) : Failure{})
        m_ghost = std::make_unique<Playback>(std::move(*ghostRun));
}

const Game* LocalSession::ghost() const
{
    const bool isShown = m_ghost && !m_watched && !m_ghost->isSeeking() && !m_ghost->run().isAtEnd();
    return isShown ? &m_ghost->run().game() : nullptr;
}

Inputs LocalSession::withRecordedPartners(Inputs inputs)
{
    std::erase_if(m_recordedPartners,
                  [&](const auto& partner) { return inputs.at(partner.first) != Buttons(); });
    for (const auto& [player, script] : m_recordedPartners)
        inputs.at(player) = script.at(game().tick());
    return inputs;
}

std::span<const Event> LocalSession::step(const Inputs& inputs)
{
    if (isSeeking())
        return {};
    if (m_watched)
        m_watched->step();
    else
        play(inputs);
    return game().events();
}

void LocalSession::stepGhost()
{
    if (m_ghost->isSeeking())
        m_ghost->seek(game().tick());
    else
        m_ghost->step();
}

void LocalSession::play(const Inputs& inputs)
{
    const bool wasPlaying = game().status() == Status::Playing;
    m_attempt.play(withRecordedPartners(inputs));
    if (m_ghost)
        stepGhost();
    if (!wasPlaying)
        return;
    if (m_tracker)
        m_tracker->observe(game());
    const bool hasEnded = game().status() != Status::Playing;
    if (hasEnded || std::ranges::any_of(inputs, &Buttons::toInt))
        m_isWorthKeeping = true;
    if (game().status() == Status::Lost)
        ++m_deaths;
    if (hasEnded)
        endAttempt();
}

void LocalSession::endAttempt()
{
    if (std::exchange(m_isWorthKeeping, false))
        fileRun();
    if (m_tracker)
        m_tracker->file();
}

void LocalSession::fileRun()
{
    const Replay& replay = m_attempt.replay();
    m_history.append(replay);
    if (m_history.size() > attemptsRemembered)
        m_history.removeFirst();
    if (kind().traits.result == PlayTraits::Result::Score)
        m_lastScore = HighScore{m_attempt.game().score(), replay.ticks(), m_playerName,
                                QDateTime::currentDateTimeUtc()};
    if (m_progress && m_isAssisted)
        m_progress->keepAsLast(replay);
    else if (m_progress)
        m_isNewBest = m_progress->addRun(replay, m_attempt.game().status(), m_lastScore);
}

void LocalSession::beginAttempt(Run attempt, bool isAssisted)
{
    endAttempt();
    m_attempt = std::move(attempt);
    m_watched.reset();
    m_recordedPartners.clear();
    m_isAssisted = isAssisted;
    m_tracker.reset();
    if (m_progress && !isAssisted)
        m_tracker.emplace(*m_progress, kind().id);
    if (std::exchange(m_isNewBest, false))
        loadGhost();
    if (m_ghost)
        m_ghost->seek(m_attempt.game().tick());
}

void LocalSession::restart()
{
    const int players = std::max(m_players, m_attempt.replay().players());
    const Replay fresh{level(), seedForNewRun(kind()),
                       QList<InputScript>(std::min(players, m_level.seats()))};
    beginAttempt(std::move(*runOf(fresh)), false);
}

Result<> LocalSession::watch(const Replay& replay)
{
    Result<Run> run = runOf(replay);
    if (!run)
        return Failure{run.error()};
    m_watched = std::make_unique<Playback>(std::move(*run));
    return {};
}

void LocalSession::seek(int tick)
{
    if (m_watched)
        m_watched->seek(tick);
}

void LocalSession::takeOver()
{
    if (!m_watched || game().status() != Status::Playing)
        return;
    beginAttempt(m_watched->takeRun(), true);
    const Replay& recorded = m_attempt.replay();
    for (int player = 1; player < recorded.players(); ++player)
        m_recordedPartners[player] = recorded.scripts[player];
}

} // namespace tilecade
