#include "timing/leg_sampler.h"

namespace tilecade::timing {
namespace {

class LegSampler {
public:
    LegSampler(Runner start, int effort, Random& random, const LegVisitor& visit)
        : m_start(std::move(start)), m_effort(effort), m_random(&random), m_visit(&visit)
    {
        m_start.beginLeg();
    }

    void sample(int player, std::optional<double> guideX, std::optional<Guide::Takeoff> takeoff)
    {
        constexpr int flightsAtOnce = 70;
        constexpr int flightsAfterWait = 14;
        constexpr int waits = 5;
        m_player = player;
        m_guideX = guideX;
        m_takeoff = std::move(takeoff);
        m_hasMetDanger = false;
        for (const Buttons way : {Button::Left, Button::Right}) {
            runAlong(0, way, flightsAtOnce + flightsAtOnce * std::min(m_effort, 2) / 2);
            if (m_start.track().handling.canCrawl)
                runAlong(0, way | Button::Down, 0);
        }
        const int longestWait = ticksPerSecond * std::min(2 + m_effort, 8);
        for (int wait = 0; wait < waits && m_hasMetDanger; ++wait) {
            const int ticks =
                m_random->between(wait * longestWait / waits + 8, (wait + 1) * longestWait / waits);
            for (const Buttons way : {Button::Left, Button::Right})
                runAlong(ticks, way, flightsAfterWait);
        }
        std::vector<int> rides = m_start.waitsForMovingFloors(player);
        for (int count = 0; count < waits + m_effort && !rides.empty(); ++count) {
            std::swap(rides.back(), rides[m_random->below(static_cast<int>(rides.size()))]);
            for (const Buttons way : {Button::Left, Button::Right})
                runAlong(rides.back(), way, flightsAfterWait);
            rides.pop_back();
        }
    }

private:
    /// A leg so far, and where it has led.
    struct Partial {
        Leg leg;
        Runner runner;
    };

    Inputs inputs(Buttons buttons) const { return inputsOf(m_player, buttons); }
    double xOf(const Runner& runner) const { return runner.stance(m_player).place.x(); }

    /// How a run in one direction goes.
    struct Lane {
        int ticks = 0;
        int ticksOnGround = 0;
        /// Where it is worth stopping.
        std::vector<int> stops = {};
    };

    Lane survey(Runner runner, Buttons way) const
    {
        constexpr int longestRun = 110;
        constexpr int ticksPastEdge = 14;
        constexpr int margin = 4;
        const auto situation = [&] { return std::pair(runner.stage(), runner.stance(m_player).floor); };
        Lane lane;
        for (int stalls = 0;
             lane.ticks < std::min(longestRun, lane.ticksOnGround + ticksPastEdge) && stalls < 3;) {
            const auto before = situation();
            const double x = xOf(runner);
            if (!runner.step(inputs(way)) && !runner.hasWon())
                break;
            ++lane.ticks;
            if (runner.hasWon() || !runner.hasFlown())
                lane.ticksOnGround = lane.ticks;
            if (runner.hasWon()) {
                lane.stops = {lane.ticks};
                return lane;
            }
            stalls += xOf(runner) == x ? 1 : 0;
            if (!runner.hasFlown() && situation() != before)
                lane.stops.push_back(lane.ticks + margin);
            else if (m_guideX && (x - *m_guideX) * (xOf(runner) - *m_guideX) <= 0 && stalls == 0)
                lane.stops.push_back(lane.ticks);
        }
        for (int& stop : lane.stops)
            stop = std::min(stop, std::max(stop - margin, lane.ticksOnGround - margin));
        lane.stops.push_back(lane.ticks == lane.ticksOnGround && lane.ticks < longestRun
                                 ? lane.ticks
                                 : lane.ticksOnGround - 2 * margin);
        lane.stops.push_back(m_random->between(0, lane.ticksOnGround));
        return lane;
    }

    void runAlong(int wait, Buttons way, int flights)
    {
        Partial run{{m_player, {{m_start.restingInputs(), wait}, {inputs(way), 0}}}, m_start};
        if (m_isOver || m_start.track().stop.shouldStop() || !run.runner.hold(m_start.restingInputs(), wait))
            return;
        const Lane lane = survey(run.runner, way);
        std::vector<int> flightsAt(lane.ticks + 1);
        for (int flight = 0; flight < flights; ++flight)
            ++flightsAt[m_random->below(8) == 0 ? 0 : m_random->between(0, lane.ticks)];
        const int stride = wait > 0 ? 9 : 3;
        const int offset = m_random->below(stride);
        for (int tick = 0; tick <= lane.ticks && !m_isOver; ++tick, run.runner.step(inputs(way))) {
            run.leg.holds[Leg::runUp].ticks = tick;
            m_hasMetDanger = m_hasMetDanger || run.runner.hasMetDanger();
            const bool hasRidden = tick == 0 && m_start.stance(m_player).isCarried;
            const bool isStop = tick + wait > 0 && (hasRidden || std::ranges::count(lane.stops, tick) > 0);
            if (isStop || (tick == lane.ticks && run.runner.hasFlown()))
                runOut(run);
            if (!run.runner.isPlaying() || (run.runner.hasFlown() && run.runner.isGrounded())) {
                runOut(run);
                return;
            }
            if (flights == 0)
                continue;
            const bool isNearEdge = wait == 0 && std::abs(tick - lane.ticksOnGround) < 10;
            if (tick % stride == offset || isNearEdge)
                fly(run, plainJump(way));
            for (int flight = 0; flight < flightsAt[tick]; ++flight)
                fly(run, randomFlight(way, run.runner.hasFlown()));
            if (m_takeoff && std::abs(xOf(run.runner) - m_takeoff->x) < 0.3) {
                run.leg.isCopy = true;
                fly(run, m_takeoff->flight);
                run.leg.isCopy = false;
            }
        }
    }

    /// Where letting go cuts a jump short, some are held to the top and some are not.
    std::vector<Hold> plainJump(Buttons way) const
    {
        const int ticks = m_random->below(2) == 0 ? 12 : m_random->between(20, 32);
        return {{inputs(way | Button::Up), ticks}, {inputs(way), 0}};
    }

    std::vector<Hold> randomFlight(Buttons way, bool isFalling) const
    {
        const auto chance = [&](int percent) { return m_random->below(100) < percent; };
        const auto another = [&](Buttons direction) -> Buttons {
            if (!direction)
                return chance(50) ? Button::Left : Button::Right;
            return chance(55) ? Buttons() : reversed(direction);
        };
        const auto duration = [&] {
            return chance(25) ? m_random->between(50, 240) : m_random->between(3, 60);
        };
        Buttons direction = chance(isFalling ? 30 : 60) ? way : another(way);
        bool jumps = chance(isFalling ? 30 : m_start.stance(m_player).isOnWall ? 70 : 100);
        std::vector<Hold> flight;
        for (int turns = m_random->between(jumps ? 0 : 1, 2 + std::min(m_effort, 2)) - (jumps ? 0 : 1);;
             --turns) {
            flight.push_back({inputs(jumps ? direction | Button::Up : direction), duration()});
            if (turns == 0)
                break;
            if (jumps && chance(15)) {
                jumps = false;
                continue;
            }
            direction = another(direction);
            jumps = chance(turns > 1 ? 55 : 35);
        }
        if (jumps)
            flight.push_back({inputs(direction), 0});
        return flight;
    }

    void visit(const Partial& run, bool hasFoothold)
    {
        m_hasMetDanger = m_hasMetDanger || run.runner.hasMetDanger();
        if (hasFoothold && !m_isOver)
            m_isOver = !(*m_visit)(run.leg, run.runner);
    }

    /// Ends the leg with its run, and any fall that this leads to.
    void runOut(Partial run)
    {
        Leg rest{m_player, {{}, {run.leg.holds.back().inputs, 0}}};
        const bool hasFoothold = run.runner.finish(rest, Leg::runUp);
        run.leg.holds.back().ticks += rest.holds.back().ticks;
        visit(run, hasFoothold);
    }

    void fly(const Partial& from, const std::vector<Hold>& flight)
    {
        Partial run = from;
        std::vector<Hold>& holds = run.leg.holds;
        holds.insert(holds.end(), flight.begin(), flight.end());
        bool hasFoothold = run.runner.finish(run.leg, Leg::runUp + 1, Runner::OnBounce::Stop);
        // A bounce would hide a second jump, whose timing hangs on the first. So the key is let go before it.
        if (run.runner.hasLandedJumping()) {
            const Buttons direction = directionOf(run.leg.buttonsOf(holds.size() - 1));
            const int ticks = m_random->between(1, std::min(holds.back().ticks, 60));
            holds.back().ticks -= ticks;
            holds.push_back({inputs(m_random->below(2) == 0 ? direction : Buttons()), 0});
            run.runner = from.runner;
            hasFoothold = run.runner.finish(run.leg, Leg::runUp + 1, Runner::OnBounce::Stop) &&
                          !run.runner.hasLandedJumping();
        }
        visit(run, hasFoothold);
    }

    Runner m_start;
    int m_effort;
    Random* m_random;
    const LegVisitor* m_visit;

    int m_player = 0;
    std::optional<double> m_guideX;
    std::optional<Guide::Takeoff> m_takeoff;
    bool m_hasMetDanger = false;
    bool m_isOver = false;
};

} // namespace

void sampleLegs(const Runner& start, const Sampling& sampling, Random& random, const LegVisitor& visit)
{
    LegSampler sampler(start, sampling.effort, random, visit);
    for (int player = 0; player < start.players(); ++player) {
        const bool isCopied = sampling.takeoff && sampling.takeoff->player == player;
        sampler.sample(player, sampling.stops.at(player), isCopied ? sampling.takeoff : std::nullopt);
    }
}

} // namespace tilecade::timing
