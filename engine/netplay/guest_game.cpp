#include "netplay/guest_game.h"

#include "netplay/shared_level.h"

#include <algorithm>

namespace tilecade::net {

Result<GuestGame> GuestGame::from(const GameParcel& parcel)
{
    const Result<SharedLevel> level = SharedLevel::read(parcel.level);
    if (!level)
        return Failure{level.error()};
    const auto players = static_cast<int>(parcel.tracks.size());
    Result<RollbackRun> started = RollbackRun::start(level->schema, parcel.seed, players, parcel.seat);
    if (!started)
        return Failure{started.error()};
    for (int player = 0; player < players; ++player)
        started->extend(player, 0, parcel.tracks[player]);
    return GuestGame(parcel.round, std::move(*started));
}

bool GuestGame::isWaiting() const
{
    return !m_run.confirmed().isFinished() && (m_hostTick == 0 || roomToPredict() == 0);
}

int GuestGame::roomToPredict() const
{
    return std::min(longestGame, m_run.confirmed().tick() + mostPredictedTicks) - m_run.tick();
}

void GuestGame::step(Buttons buttons, Time now)
{
    // A press or a release is never the tick that is left out or doubled.
    const bool isChange = buttons != m_held;
    m_hasNews = m_hasNews || isChange || !m_steppedAt;
    m_held = buttons;
    m_steppedAt = now;
    m_run.settle();
    const int ticks = std::min(m_pace.ticksToRun(m_run.tick(), !isChange, now), roomToPredict());
    for (int count = 0; count < ticks; ++count)
        m_run.play(count < ticks - 2 ? Buttons() : buttons);
    compareChecksums();
}

void GuestGame::poll(Time now)
{
    if (m_steppedAt && now - *m_steppedAt <= buttonsInterval)
        return;
    m_run.settle();
    compareChecksums();
}

bool GuestGame::accept(const Frame& frame, Time roundTrip, Time now)
{
    if (frame.parts.size() != m_run.players())
        return false;
    for (int player = 0; player < m_run.players(); ++player)
        m_run.extend(player, frame.parts[player].first, frame.parts[player].buttons);
    if (frame.hostTick > 0 && frame.hostTick >= m_hostTick) {
        m_hostTick = frame.hostTick;
        m_pace.observe(frame.hostTick, roundTrip, now);
    }
    m_isUpToDate = m_run.known(0) >= frame.hostTick;
    if (!m_expected)
        m_expected = frame.checkpoint;
    return true;
}

void GuestGame::compareChecksums()
{
    if (m_expected && (m_expected->tick <= m_run.confirmed().tick() || m_run.confirmed().isFinished())) {
        m_isAstray = m_isAstray || m_run.contradicts(*m_expected);
        m_expected.reset();
    }
}

std::optional<Presses> GuestGame::pressesDue(Time now)
{
    if (now - m_sentAt < (m_hasNews ? Time(10) : buttonsInterval))
        return std::nullopt;
    m_sentAt = now;
    m_hasNews = false;
    Presses presses{.round = m_round, .buttons = m_run.pending(), .isReady = m_steppedAt.has_value()};
    for (int player = 0; player < m_run.players(); ++player)
        presses.known.append(m_run.known(player));
    return presses;
}

} // namespace tilecade::net
