#include "timing/rating.h"

#include <cmath>
#include <numbers>

namespace tilecade::timing {
namespace {

/// The player aims at the middle of a window, and is off by a normally distributed number of ticks.
double chanceToHit(Window window)
{
    constexpr double deviation = 3.5;
    /// A miss that costs only another try counts for so much.
    constexpr double weightOfHarmlessMiss = 0.1;
    const double miss = std::erfc(window.ticks / 2.0 / deviation / std::numbers::sqrt2);
    return 1 - miss * (window.isHarmless ? weightOfHarmlessMiss : 1);
}

Difficulty difficultyOf(int window, double successRate)
{
    constexpr int widestExtremeWindow = 3;
    if (window <= widestExtremeWindow || successRate < 0.05)
        return Difficulty::Extreme;
    if (window <= TimedMove::widestTightWindow || successRate < 0.6)
        return Difficulty::Hard;
    return successRate < 0.97 ? Difficulty::Medium : Difficulty::Easy;
}

class RouteWriter {
public:
    explicit RouteWriter(Runner start) : m_runner(std::move(start))
    {
        m_runner.allowDeaths(true);
        m_rated.route.scripts.resize(m_runner.players());
    }

    void add(const Hold& hold, Window window)
    {
        narrow(m_pending, window);
        if (hold.ticks == 0)
            return;
        const Window own = std::exchange(m_pending, {});
        // A leg that runs on without a change hangs on the change before it.
        if (hold.inputs == m_runner.held() && !m_windows.empty())
            narrow(m_windows.back(), own);
        for (int player = 0; player < m_runner.players(); ++player) {
            const Buttons before = m_runner.held().at(player);
            const Buttons after = hold.inputs.at(player);
            if (before != after) {
                m_rated.moves.append({player, m_runner.tick(), before, after, m_runner.stance(player).place});
                m_windows.push_back(own);
            }
            m_rated.route.scripts[player].append(after, hold.ticks);
        }
        m_runner.hold(hold.inputs, hold.ticks);
    }

    RatedRoute finish()
    {
        for (int move = 0; move < m_rated.moves.size(); ++move) {
            m_rated.moves[move].window = m_windows[move].ticks;
            m_rated.successRate *= chanceToHit(m_windows[move]);
        }
        m_rated.difficulty = difficultyOf(m_rated.window(), m_rated.successRate);
        return m_rated;
    }

private:
    static void narrow(Window& window, Window other)
    {
        if (other.ticks < window.ticks)
            window = other;
    }

    Runner m_runner;
    RatedRoute m_rated;
    /// For each move.
    std::vector<Window> m_windows;
    /// Of the empty holds since the last change.
    Window m_pending;
};

} // namespace

RatedRoute rateLegs(const Runner& start, const Legs& legs)
{
    RouteWriter writer(start);
    for (const TimedLeg& timed : legs) {
        for (size_t hold = 0; hold < timed.windows.size(); ++hold)
            writer.add(timed.leg.holds[hold], timed.windows[hold]);
    }
    return writer.finish();
}

} // namespace tilecade::timing
