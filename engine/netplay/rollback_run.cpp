#include "netplay/rollback_run.h"

#include "contract/registry.h"

#include <algorithm>

namespace tilecade::net {

constexpr int checkpointInterval = 15;
constexpr size_t keptCheckpoints = 64;
/// So that a flood of final buttons cannot hold up the caller.
constexpr int mostTicksSettled = 240;

Result<RollbackRun> RollbackRun::start(const LevelSchema& level, quint64 seed, int players, int localPlayer)
{
    Result<std::unique_ptr<Game>> game = startGame(level, seed, players);
    if (!game)
        return Failure{game.error()};
    return RollbackRun(level, seed, std::move(*game), players, localPlayer);
}

RollbackRun::RollbackRun(const Opening& opening, int localPlayer)
    : RollbackRun(opening.setup.level, opening.setup.seed, opening.game->clone(), opening.setup.players,
                  localPlayer)
{}

RollbackRun::RollbackRun(LevelSchema level, quint64 seed, std::unique_ptr<Game> game, int players,
                         int localPlayer)
    : m_level(std::move(level)), m_seed(seed), m_localPlayer(localPlayer), m_tracks(players),
      m_confirmed(std::move(game)),
      m_predicted(m_confirmed->clone()), m_checkpoints{{0, m_confirmed->checksum()}}
{}

void RollbackRun::extend(int player, int first, std::span<const Buttons> buttons)
{
    const int overlap = known(player) - first;
    if (overlap >= 0 && overlap < std::ssize(buttons))
        m_tracks[player].insert(m_tracks[player].end(), buttons.begin() + overlap, buttons.end());
}

void RollbackRun::fillUntil(int player, int end, Buttons buttons)
{
    m_tracks[player].resize(std::max(known(player), end), buttons);
}

Track RollbackRun::pending() const
{
    Track buttons;
    for (int at = known(m_localPlayer); at < tick(); ++at)
        buttons.push_back(m_guesses[at - m_confirmed->tick()][m_localPlayer]);
    return buttons;
}

void RollbackRun::play(Buttons local)
{
    settle();
    if (m_confirmed->isFinished())
        return;
    m_guesses.push_back(bestInputs(tick(), local));
    predictTick(m_guesses.back());
}

void RollbackRun::settle()
{
    const auto outrunsPresent = [this](const Track& track) { return std::ssize(track) > tick(); };
    bool isWrong = canConfirm() && std::ranges::all_of(std::as_const(m_tracks), outrunsPresent);
    for (int at = m_confirmed->tick(); Inputs & guess : m_guesses) {
        const Inputs best = bestInputs(at++, guess[m_localPlayer]);
        isWrong = isWrong || best != guess;
        guess = best;
    }
    if (isWrong)
        m_events.rollBackTo(m_confirmed->tick());
    for (int count = 0; count < mostTicksSettled && canConfirm(); ++count) {
        confirmTick();
        if (isWrong)
            m_events.offer(*m_confirmed);
    }
    if (isWrong) {
        m_predicted = m_confirmed->clone();
        for (const Inputs& guess : m_guesses)
            predictTick(guess);
    }
    m_events.confirm(m_confirmed->tick());
}

bool RollbackRun::catchUp(int mostTicks)
{
    for (int count = 0; count < mostTicks && canConfirm(); ++count)
        confirmTick();
    if (canConfirm())
        return false;
    m_predicted = m_confirmed->clone();
    return true;
}

bool RollbackRun::contradicts(const Checkpoint& other) const
{
    return std::ranges::any_of(m_checkpoints,
                               [&other](const Checkpoint& own) {
                                   return own.tick == other.tick && own.checksum != other.checksum;
                               }) ||
           (m_confirmed->isFinished() && other.tick > m_confirmed->tick());
}

Replay RollbackRun::replay() const
{
    Replay recording{m_level, m_seed, QList<InputScript>(players())};
    for (int player = 0; player < players(); ++player) {
        for (const Buttons buttons : std::span(m_tracks[player]).first(m_playedTicks))
            recording.scripts[player].append(buttons);
    }
    return recording;
}

Inputs RollbackRun::bestInputs(int tick, Buttons local) const
{
    Inputs inputs;
    for (int player = 0; player < players(); ++player) {
        const Track& track = m_tracks[player];
        if (tick < std::ssize(track))
            inputs[player] = track[tick];
        else if (player == m_localPlayer)
            inputs[player] = local;
        else if (!track.empty())
            inputs[player] = track.back();
    }
    return inputs;
}

bool RollbackRun::canConfirm() const
{
    return !m_confirmed->isFinished() && std::ranges::all_of(m_tracks, [this](const Track& track) {
        return std::ssize(track) > m_confirmed->tick();
    });
}

void RollbackRun::confirmTick()
{
    const bool wasPlaying = m_confirmed->status() == Status::Playing;
    m_confirmed->step(bestInputs(m_confirmed->tick(), {}));
    if (wasPlaying) {
        ++m_playedTicks;
        if (m_watcher)
            m_watcher(*m_confirmed);
    }
    if (m_confirmed->isFinished())
        m_guesses.clear();
    else if (!m_guesses.empty())
        m_guesses.pop_front();
    if (m_confirmed->tick() % checkpointInterval == 0 || m_confirmed->isFinished())
        m_checkpoints.push_back({m_confirmed->tick(), m_confirmed->checksum()});
    if (m_checkpoints.size() > keptCheckpoints)
        m_checkpoints.pop_front();
}

void RollbackRun::predictTick(const Inputs& inputs)
{
    if (m_predicted->isFinished())
        return;
    m_predicted->step(inputs);
    m_events.offer(*m_predicted);
}

} // namespace tilecade::net
