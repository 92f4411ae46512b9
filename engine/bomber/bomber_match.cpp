#include "bomber/bomber_match.h"

#include "bomber/bomber_options.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace tilecade {

namespace {

/// A round ends with its last player, so of several bots the strongest takes it.
std::optional<int> strongestLeft(const std::vector<BomberGame::Fighter>& fighters)
{
    const auto strongest = std::ranges::max_element(fighters, {}, [](const BomberGame::Fighter& fighter) {
        return std::tuple(fighter.isIn(), fighter.lives, fighter.bombs + fighter.power);
    });
    return strongest->isIn() ? std::optional(static_cast<int>(strongest - fighters.begin())) : std::nullopt;
}

} // namespace

BomberMatch::BomberMatch(const LevelSchema& level, quint64 seed, int players)
    : m_level(level), m_random(seed), m_round{BomberGame(level, seed, players)},
      m_score{.winsNeeded = bomber::options::roundsToWin.in(level),
              .wins = QList<int>(std::ssize(round().fighters()))}
{}

void BomberMatch::advance(const Inputs& inputs)
{
    using enum MatchScore::Phase;
    if (m_score.phase != Countdown) {
        const bool wasPlaying = round().status() == Status::Playing;
        m_round.front().step(inputs);
        eventsOfThisTick().assign(round().events().begin(), round().events().end());
        if (wasPlaying && round().status() != Status::Playing)
            scoreRound();
    }
    if (m_score.phase == Round) {
        if (round().isFinished() && m_status == Status::Playing) {
            m_score.phase = Scoreboard;
            m_score.ticksLeft = scoreboardTicks;
        }
    } else if (--m_score.ticksLeft == 0) {
        if (m_score.phase == Scoreboard)
            beginRound(players());
        else
            m_score.phase = Round;
    }
}

void BomberMatch::scoreRound()
{
    const std::vector<BomberGame::Fighter>& fighters = round().fighters();
    const std::optional<int> victor = strongestLeft(fighters);
    m_score.roundWinner = victor;
    if (!victor)
        return;
    const auto absentees = std::ranges::count_if(
        fighters, [](const BomberGame::Fighter& fighter) { return fighter.absentSince.has_value(); });
    if (++m_score.wins[*victor] == m_score.winsNeeded || absentees + 1 == std::ssize(fighters))
        m_status = *victor < players() ? Status::Won : Status::Lost;
}

void BomberMatch::beginRound(int playerCount)
{
    m_round.clear();
    m_round.emplace_back(m_level, m_random.next(), playerCount);
    m_score.phase = MatchScore::Phase::Countdown;
    m_score.ticksLeft = countdownTicks;
    m_score.roundWinner.reset();
    ++m_score.round;
}

quint64 BomberMatch::checksum() const
{
    Checksum sum;
    sum << tick() << round().checksum() << m_score.phase << m_score.ticksLeft << m_score.round;
    for (const int wins : m_score.wins)
        sum << wins;
    return sum.value();
}

QJsonObject BomberMatch::details() const
{
    QJsonObject state = round().report();
    state.remove(u"winner");
    QJsonArray wins;
    for (const int count : m_score.wins)
        wins.append(count);
    state["round"] = m_score.round;
    state["wins"] = wins;
    if (const std::optional<int> player = winner())
        state["winner"] = *player + 1;
    return state;
}

} // namespace tilecade
