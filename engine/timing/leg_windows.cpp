#include "timing/leg_windows.h"

#include <algorithm>
#include <span>

namespace tilecade::timing {
namespace {

constexpr int widest = TimedMove::widestWindow;

/// Something still keeps the player alive for a moment.
bool canSurvive(const Runner& runner, int player)
{
    constexpr int moment = 14;
    const Buttons resting = runner.restingInputs().at(player);
    const std::array<Buttons, 4> escapes{Buttons(), Button::Left, Button::Right, resting | Button::Up};
    return std::ranges::any_of(escapes, [&](Buttons buttons) {
        Runner copy = runner;
        return copy.hold(inputsOf(player, buttons), moment) || copy.hasWon();
    });
}

/// Plays a leg with one change moved, as a player would who is early or late and makes the best of it: the
/// later changes keep their rhythm or their places, and after the landing the player may walk.
class LegTrials {
public:
    struct Range {
        int low = 0;
        int high = 0;
        Window window = {};
    };

    /// `end` is where the leg leads.
    LegTrials(const Foothold& start, Leg leg, const Runner& end)
        : m_start(&start), m_leg(std::move(leg)), m_end(&end), m_taken(end.goalsTaken()), m_aids(end.aids())
    {}

    /// Of the change that begins a hold after the wait. Between every `stride` ticks, all are taken to work.
    Range rangeOf(size_t hold, int most, int stride)
    {
        Range range;
        if (hold == Leg::runUp && !m_end->hasMetDanger())
            return {-most, most};
        beginTrials(hold);
        Miss late = Miss::None;
        Miss early = Miss::None;
        const auto widen = [&](int& end, Miss& miss, int way, int limit) {
            for (int step = stride; miss == Miss::None && end * way < limit;) {
                const int shift = way * std::min(end * way + step, limit);
                if (const Miss result = attempt(hold, shift); result == Miss::None)
                    end = shift;
                else if (std::abs(shift - end) > 1)
                    step = 1;
                else
                    miss = result;
            }
        };
        widen(range.high, late, 1, most / 2);
        widen(range.low, early, -1, most - 1 - range.high);
        widen(range.high, late, 1, most - 1 + range.low);
        range.window.ticks = late == Miss::None || early == Miss::None ? widest : range.high - range.low + 1;
        range.window.isHarmless = late == Miss::Harmless && early == Miss::Harmless;
        // It works from all of the floor, and the player stands and has all the time there is.
        if (late == Miss::PastTheEdge && early == Miss::BehindTheFloor &&
            !directionOf(m_start->runner.held().at(m_leg.player)))
            range.window = {};
        return range;
    }

    /// The wait, within some seconds, that lies in the middle of the longest run of waits that work.
    int bestWait(int wideEnough)
    {
        constexpr int longest = 6 * ticksPerSecond;
        constexpr int stride = 7;
        m_before.emplace(m_start->runner);
        m_before->beginLeg();
        Leg leg = m_leg;
        Hold& wait = leg.holds[Leg::wait];
        int best = std::exchange(wait.ticks, 0);
        int longestRun = stride;
        for (int ticks = 0, run = 0; ticks <= longest && longestRun < wideEnough; ticks += stride) {
            run = play(leg, Leg::wait) == Miss::None ? run + stride : 0;
            if (run > longestRun) {
                longestRun = run;
                best = ticks - (run - stride) / 2;
            }
            if (!m_before->hold(wait.inputs, stride))
                break;
        }
        return best;
    }

    /// The leg after a shift that is in its range.
    Leg shifted(size_t hold, int shift)
    {
        beginTrials(hold);
        return attempt(hold, shift) == Miss::None ? m_tried : m_leg;
    }

private:
    enum class Miss { None, Harmless, BehindTheFloor, PastTheEdge, Other };

    void beginTrials(size_t hold)
    {
        m_before.emplace(m_start->runner);
        m_before->beginLeg();
        m_before->allowDeaths(m_end->hasDied());
        for (size_t index = 0; index + 1 < hold; ++index)
            m_before->hold(m_leg.holds[index].inputs, m_leg.holds[index].ticks);
    }

    Miss attempt(size_t hold, int shift)
    {
        Leg leg = m_leg;
        const int ticks = leg.holds[hold - 1].ticks += shift;
        if (ticks < 0 && hold - 1 != Leg::runUp)
            return Miss::Other;
        const Miss inRhythm = play(leg, hold - 1);
        if (inRhythm == Miss::None || hold == Leg::runUp || hold + 1 == leg.holds.size())
            return inRhythm;
        size_t kept = hold + 1;
        while (kept < leg.holds.size() &&
               directionOf(leg.buttonsOf(kept)) == directionOf(leg.buttonsOf(hold)))
            ++kept;
        int& between = leg.holds[kept < leg.holds.size() ? kept - 1 : hold].ticks;
        between -= shift;
        return between > 0 && play(leg, hold - 1) == Miss::None ? Miss::None : inRhythm;
    }

    Miss play(const Leg& leg, size_t firstHold)
    {
        m_tried = leg;
        Runner runner = *m_before;
        bool hasLeftFloor = false;
        if (firstHold == Leg::runUp) {
            const auto [inputs, ticks] = leg.holds[Leg::runUp];
            const int back = ticks < 0 ? runner.track().handling.runUpTicks - ticks : 0;
            runner.hold(inputsOf(leg.player, reversed(leg.buttonsOf(Leg::runUp))), back);
            runner.hold(inputs, back + ticks);
            hasLeftFloor = !runner.isPlaying() || runner.hasFlown();
            if (hasLeftFloor && back > 0)
                return Miss::BehindTheFloor;
            ++firstHold;
        }
        const bool hasFoothold = runner.finish(m_tried, firstHold);
        const bool isBack =
            hasFoothold && runner.stance(leg.player).floor == m_start->runner.stance(leg.player).floor;
        if (hasFoothold && walksToEnd(runner))
            return Miss::None;
        if (hasLeftFloor)
            return Miss::PastTheEdge;
        return isBack ? Miss::Harmless : Miss::Other;
    }

    /// Where the player still has to go to do as well as the leg itself.
    std::optional<QPointF> nextAim(const Runner& runner) const
    {
        const QBitArray& taken = runner.goalsTaken();
        if (taken != m_taken) {
            const QBitArray missing = m_taken & ~taken;
            for (int goal = 0; goal < missing.size(); ++goal) {
                if (missing.testBit(goal))
                    return QPointF(runner.track().course.goals[goal]) + QPointF(0.5, 0.5);
            }
        }
        const QPointF end = m_end->stance(m_leg.player).place;
        const auto along = [&](const Runner& from) {
            const QPointF offset = end - from.stance(m_leg.player).place;
            return m_end->stance(m_leg.player).isOnWall ? offset.y() : offset.x();
        };
        const double way = along(m_start->runner);
        const double rest = along(runner);
        // Short of the end, the danger may still lie ahead.
        bool isShort = m_end->hasWon() || (m_aids & ~runner.aids()) != 0 ||
                       (m_end->hasMetDanger() && way * rest > 0 && std::abs(rest) > 0.5);
        for (int player = 0; player < runner.players(); ++player)
            isShort = isShort || runner.stance(player).floor != m_end->stance(player).floor;
        return isShort ? std::optional(end) : std::nullopt;
    }

    /// Climbs or drops a little, and holds on again.
    void moveAlongWall(Runner& runner, double down) const
    {
        const Inputs holdingOn = runner.restingInputs();
        if (down < 0)
            runner.hold(inputsOf(m_leg.player, holdingOn.at(m_leg.player) | Button::Up), 4);
        else
            runner.hold({}, 10);
        runner.hold(holdingOn, 2);
    }

    bool walksToEnd(Runner& runner) const
    {
        constexpr int longestWalk = 3 * ticksPerSecond;
        constexpr int ticksPerStep = 3;
        constexpr double highestReach = 1.3;
        const Buttons crawl = m_leg.buttonsOf(m_leg.holds.size() - 1) & Button::Down;
        for (int ticks = 0, vainSteps = 0; ticks < longestWalk && vainSteps < 6; ticks += ticksPerStep) {
            if (!runner.isPlaying() || !runner.isGrounded())
                break;
            const std::optional<QPointF> aim = nextAim(runner);
            if (!aim)
                return !runner.stance(m_leg.player).isNearDanger || canSurvive(runner, m_leg.player);
            const QPointF offset = *aim - runner.stance(m_leg.player).place;
            if (runner.stance(m_leg.player).isOnWall && std::abs(offset.x()) < 1)
                moveAlongWall(runner, offset.y());
            else if (std::abs(offset.y()) <= highestReach)
                runner.hold(inputsOf(m_leg.player, crawl | (offset.x() < 0 ? Button::Left : Button::Right)),
                            ticksPerStep);
            else
                break;
            const QPointF left = *aim - runner.stance(m_leg.player).place;
            vainSteps += left.manhattanLength() >= offset.manhattanLength() ? 1 : 0;
        }
        return runner.hasWon();
    }

    const Foothold* m_start;
    Leg m_leg;
    const Runner* m_end;
    QBitArray m_taken;
    quint64 m_aids;
    /// At the beginning of the hold whose end is moved.
    std::optional<Runner> m_before;
    Leg m_tried;
};

/// A player who comes running has only so much floor on which to stop or turn.
Window windowOfArrival(const Foothold& start, const Leg& leg)
{
    const Runner& runner = start.runner;
    for (int player = 0; player < runner.players(); ++player) {
        const Buttons held = runner.held().at(player);
        if (!directionOf(held) || directionOf(held) == directionOf(leg.firstInputs().at(player)))
            continue;
        const int ahead = runner.ticksOnGround(runner.held(), widest);
        const int behind = start.ticksSinceGain
                               ? *start.ticksSinceGain
                               : runner.ticksOnGround(inputsOf(player, reversed(held)), widest);
        return {std::min(widest, ahead + behind + 1)};
    }
    return {};
}

std::optional<Runner> endOf(const Foothold& start, Leg& leg)
{
    Runner runner = start.runner;
    runner.beginLeg();
    return runner.finish(leg) ? std::optional(std::move(runner)) : std::nullopt;
}

/// For a walk that took a goal.
std::optional<int> ticksSinceGain(const Foothold& start, const Leg& leg, const Runner& end)
{
    if (end.hasFlown() || end.stage() == start.runner.stage())
        return std::nullopt;
    Runner runner = start.runner;
    for (const Hold& hold : leg.holds) {
        for (int tick = 0; tick < hold.ticks && runner.stage() != end.stage(); ++tick)
            runner.step(hold.inputs);
    }
    return end.tick() - runner.tick();
}

/// How far to move a change. An empty hold stays empty if that is safe enough, since it saves a change.
int shiftToCentre(const LegTrials::Range& range, int ticksBefore)
{
    constexpr int enoughMargin = 12;
    const int margin = std::min((range.high - range.low) / 2, enoughMargin);
    if (ticksBefore == 0 && range.high >= enoughMargin && range.window.ticks > 2 * enoughMargin)
        return 0;
    return std::max(std::clamp(0, range.low + margin, range.high - margin), -ticksBefore);
}

} // namespace

std::optional<TimedLeg> centreLeg(const Foothold& start, Leg leg)
{
    constexpr int wideEnough = 36;
    // Odd, since a kick off a wall may work on every second tick.
    constexpr int stride = 3;
    constexpr int mostPasses = 3;
    std::optional<Runner> end = endOf(start, leg);
    if (end && end->hasMetDanger()) {
        LegTrials trials(start, leg, *end);
        if (trials.rangeOf(Leg::runUp, wideEnough, stride).window.ticks < wideEnough * 2 / 3) {
            Leg waiting = leg;
            waiting.holds[Leg::wait].ticks = trials.bestWait(wideEnough);
            if (std::optional<Runner> later = endOf(start, waiting)) {
                leg = std::move(waiting);
                end = std::move(later);
            }
        }
    }
    std::vector<Window> windows;
    bool isStale = true;
    for (int pass = 1; pass <= mostPasses && std::exchange(isStale, false); ++pass) {
        windows.assign(1, {});
        for (size_t hold = Leg::runUp; end && hold < leg.holds.size(); ++hold) {
            LegTrials trials(start, leg, *end);
            const LegTrials::Range range = trials.rangeOf(hold, wideEnough, stride);
            windows.push_back(range.window);
            const int before = leg.holds[hold - 1].ticks;
            const bool isNeedless = hold - 1 > Leg::runUp && range.low == -before;
            const int shift = isNeedless ? -before : shiftToCentre(range, before);
            if (shift == 0 || pass == mostPasses || (hold == Leg::runUp && !end->hasMetDanger()))
                continue;
            Leg moved = trials.shifted(hold, shift);
            if (moved.holds.size() >= hold && isNeedless && moved.holds[hold - 1].ticks == 0)
                moved.holds.erase(moved.holds.begin() + static_cast<std::ptrdiff_t>(hold) - 1);
            std::optional<Runner> movedEnd = endOf(start, moved);
            if (!movedEnd || (movedEnd->hasLandedJumping() && !end->hasLandedJumping()))
                continue;
            isStale = isStale || moved.holds.size() != leg.holds.size() ||
                      std::ranges::min(std::span(windows).first(hold), {}, &Window::ticks).ticks < widest;
            leg = std::move(moved);
            end = std::move(movedEnd);
        }
    }
    if (!end || (end->isPlaying() && end->stance(leg.player).isNearDanger && !canSurvive(*end, leg.player)))
        return std::nullopt;
    windows.resize(leg.holds.size());
    windows.front() = windowOfArrival(start, leg);
    const std::optional<int> sinceGain = ticksSinceGain(start, leg, *end);
    return TimedLeg{std::move(leg), std::move(windows), {std::move(*end), sinceGain}};
}

bool measureLegs(const Foothold& start, Legs& legs)
{
    const Foothold* from = &start;
    for (auto& [leg, windows, end] : legs) {
        windows = {windowOfArrival(*from, leg)};
        for (size_t hold = Leg::runUp; hold < leg.holds.size(); ++hold) {
            if (start.runner.track().stop.shouldStop())
                return false;
            windows.push_back(LegTrials(*from, leg, end.runner).rangeOf(hold, widest, 1).window);
        }
        from = &end;
    }
    return true;
}

Route routeOf(const Legs& legs, int players)
{
    Route route{QList<InputScript>(players)};
    for (const TimedLeg& timed : legs) {
        for (const Hold& hold : timed.leg.holds) {
            for (int player = 0; player < players; ++player)
                route.scripts[player].append(hold.inputs.at(player), hold.ticks);
        }
    }
    return route;
}

} // namespace tilecade::timing
