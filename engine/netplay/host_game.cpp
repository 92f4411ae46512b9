#include "netplay/host_game.h"

#include "core/absence.h"

#include <algorithm>

namespace tilecade::net {

/// A guest's buttons count as released where they are later than this.
constexpr int latestButtonsTicks = 30;
constexpr Time longestWaitForGuests{15'000};

HostGame::HostGame(Round round, QByteArray levelText, RollbackRun run, Time now)
    : m_round(round), m_levelText(std::move(levelText)), m_run(std::move(run)), m_seats(m_run.players()),
      m_steppedAt(now)
{
    stopWaitingFor(0);
}

bool HostGame::isWaiting() const
{
    return !std::ranges::all_of(m_seats, &Seat::isReady);
}

void HostGame::step(Buttons buttons, Time now)
{
    const int tick = m_run.tick();
    if (isWaiting() || tick >= longestGame)
        return;
    m_steppedAt = now;
    m_run.play(buttons);
    if (m_run.confirmed().isFinished())
        return;
    m_run.extend(0, tick, {&buttons, 1});
    noteChanges(0, tick);
    for (int seat = 1; seat < m_seats.size(); ++seat) {
        // Waiting for one who is silent would only lengthen everybody's rollbacks.
        const Seat& state = m_seats[seat];
        const bool isSteering = !state.isVacant && tick - state.steeredAt <= latestButtonsTicks;
        m_run.fillUntil(seat, tick + 1 - (isSteering ? latestButtonsTicks : 0),
                        state.isVacant ? absent : Buttons());
    }
}

void HostGame::poll(Time now)
{
    if (now - m_steppedAt > buttonsInterval)
        m_run.settle();
    if (now - m_steppedAt > longestWaitForGuests) {
        for (Seat& seat : m_seats)
            seat.isReady = true;
    }
}

bool HostGame::accept(int seat, const Presses& presses)
{
    if (presses.known.size() != m_run.players())
        return false;
    for (int player = 0; player < m_run.players(); ++player) {
        if (presses.known[player] > m_run.known(player))
            return false;
    }
    Seat& state = m_seats[seat];
    state.known = presses.known;
    state.isReady = state.isReady || presses.isReady;
    if (presses.isReady)
        state.isVacant = false;
    if (!presses.buttons.empty())
        state.steeredAt = m_run.tick();

    const int first = presses.known[seat];
    const int end = std::min(longestGame, m_run.tick() + mostPredictedTicks);
    const int count = std::clamp(end - first, 0, static_cast<int>(presses.buttons.size()));
    const int before = m_run.known(seat);
    m_run.extend(seat, first, std::span(presses.buttons).first(count));
    noteChanges(seat, before);
    return true;
}

void HostGame::noteChanges(int player, int from)
{
    const Track& track = m_run.tracks()[player];
    if (from > 0 &&
        std::adjacent_find(track.begin() + from - 1, track.end(), std::not_equal_to()) == track.end())
        return;
    for (int seat = 1; seat < m_seats.size(); ++seat)
        m_seats[seat].hasNews = m_seats[seat].hasNews || seat != player;
}

GameParcel HostGame::parcelFor(int seat)
{
    m_seats[seat].known.clear();
    return {m_round, m_levelText, m_run.seed(), seat, m_run.tracks()};
}

std::optional<Frame> HostGame::frameDue(int seat, Time now)
{
    Seat& state = m_seats[seat];
    if (state.known.isEmpty() || now - state.sentAt < (state.hasNews ? Time(10) : buttonsInterval))
        return std::nullopt;
    state.sentAt = now;
    state.hasNews = false;
    Frame frame{m_round, m_run.known(0), m_run.checkpoint()};
    for (int player = 0; player < m_run.players(); ++player) {
        const int first = state.known[player];
        const auto begin = m_run.tracks()[player].begin() + first;
        frame.parts.append(
            {first, Track(begin, begin + std::min(mostTicksInFrame, m_run.known(player) - first))});
    }
    return frame;
}

} // namespace tilecade::net
