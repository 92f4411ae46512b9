#include "play/session.h"

#include "contract/registry.h"

#include <QRandomGenerator>

#include <algorithm>

namespace tilecade {

namespace {

constexpr int attemptsRemembered = 12;

quint64 seedFor(const LevelSchema& level)
{
    return isCourse(level) ? 0 : QRandomGenerator::global()->generate();
}

} // namespace

Result<Session> Session::start(const LevelSchema& level, Progress* progress, const QString& playerName,
                               int players)
{
    Result<Run> run = Run::start({level, seedFor(level), QList<InputScript>(players)});
    if (!run)
        return Failure{run.error()};
    return Session(std::move(*run), progress, playerName);
}

Session::Session(Run attempt, Progress* progress, QString playerName)
    : m_progress(progress), m_playerName(std::move(playerName)), m_attempt(std::move(attempt)),
      m_players(m_attempt.replay().players())
{
    if (m_progress)
        m_tracker.emplace(*m_progress, level().game());
    loadGhost();
}

const GameKind& Session::kind() const
{
    return *findKind(level());
}

void Session::loadGhost()
{
    m_ghost.reset();
    if (!m_progress || !isCourse(level()))
        return;
    const Result<Replay> best = m_progress->run(level(), StoredRun::Best);
    if (Result<Run> ghostRun = best ? Run::start(*best) : Failure{})
        m_ghost = std::make_unique<Playback>(std::move(*ghostRun));
}

const Game* Session::ghost() const
{
    const bool isShown = m_ghost && !m_watched && !m_ghost->isSeeking() && !m_ghost->run().isAtEnd();
    return isShown ? &m_ghost->run().game() : nullptr;
}

Inputs Session::withRecordedPartners(Inputs inputs)
{
    std::erase_if(m_recordedPartners,
                  [&](const auto& partner) { return inputs.at(partner.first) != Buttons(); });
    for (const auto& [player, script] : m_recordedPartners)
        inputs.at(player) = script.at(game().tick());
    return inputs;
}

void Session::step(const Inputs& inputs)
{
    if (m_watched) {
        m_watched->step();
        return;
    }
    const bool wasPlaying = game().status() == Status::Playing;
    m_attempt.play(withRecordedPartners(inputs));
    if (m_ghost)
        m_ghost->isSeeking() ? m_ghost->seek(game().tick()) : m_ghost->step();
    if (!wasPlaying)
        return;
    if (m_tracker)
        m_tracker->observe(game());
    m_isWorthKeeping = m_isWorthKeeping ||
                       std::ranges::any_of(inputs, [](Buttons held) { return held.toInt() != 0; }) ||
                       game().status() != Status::Playing;
    m_deaths += game().status() == Status::Lost ? 1 : 0;
    if (game().status() != Status::Playing)
        endAttempt();
}

void Session::endAttempt()
{
    if (std::exchange(m_isWorthKeeping, false))
        fileRun();
    if (m_tracker)
        m_tracker->file();
}

void Session::fileRun()
{
    const Replay& replay = m_attempt.replay();
    m_history.append(replay);
    if (m_history.size() > attemptsRemembered)
        m_history.removeFirst();
    if (isArcade(level()))
        m_lastScore = HighScore{m_attempt.game().score(), replay.ticks(), m_playerName,
                                QDateTime::currentDateTimeUtc()};
    if (m_progress && m_isAssisted)
        m_progress->keepAsLast(replay);
    else if (m_progress)
        m_isNewBest = m_progress->addRun(replay, m_attempt.game().status(), m_lastScore);
}

void Session::beginAttempt(Run attempt, bool isAssisted)
{
    endAttempt();
    m_attempt = std::move(attempt);
    m_watched.reset();
    m_recordedPartners.clear();
    m_isAssisted = isAssisted;
    m_tracker.reset();
    if (m_progress && !isAssisted)
        m_tracker.emplace(*m_progress, level().game());
    if (std::exchange(m_isNewBest, false))
        loadGhost();
    if (m_ghost)
        m_ghost->seek(m_attempt.game().tick());
}

void Session::restart()
{
    const int players = std::max(m_players, m_attempt.replay().players());
    const Replay fresh{level(), seedFor(level()), QList<InputScript>(std::min(players, seatsOf(level())))};
    beginAttempt(std::move(*Run::start(fresh)), false);
}

Result<> Session::watch(const Replay& replay)
{
    Result<Run> run = Run::start(replay);
    if (!run)
        return Failure{run.error()};
    m_watched = std::make_unique<Playback>(std::move(*run));
    return {};
}

void Session::seek(int tick)
{
    if (m_watched)
        m_watched->seek(tick);
}

void Session::takeOver()
{
    if (!m_watched || game().status() != Status::Playing)
        return;
    beginAttempt(m_watched->takeRun(), true);
    const Replay& recorded = m_attempt.replay();
    for (int player = 1; player < recorded.players(); ++player)
        m_recordedPartners[player] = recorded.scripts[player];
}

} // namespace tilecade
