#include "timing/guide.h"

#include <limits>

namespace tilecade::timing {

Guide::Guide(Runner runner, Route route, int lastTick) : m_route(std::move(route))
{
    QBitArray takenBefore = runner.goalsTaken();
    for (quint64 stageBefore = runner.stage();; runner.step(m_route.inputsAt(runner.tick()))) {
        if (std::exchange(stageBefore, runner.stage()) != runner.stage()) {
            const QBitArray gained = runner.goalsTaken() & ~takenBefore;
            for (int goal = 0; goal < gained.size(); ++goal) {
                if (gained.testBit(goal))
                    m_gains.emplace_back(static_cast<int>(m_points.size()), goal);
            }
            takenBefore |= gained;
        }
        const bool hasLanded = runner.tick() > lastTick && runner.hasFlown() && runner.isGrounded();
        m_points.push_back({runner.tick(), runner.aids(), {runner.stance(0), runner.stance(1)}});
        if (!runner.isPlaying() || hasLanded || runner.tick() >= m_route.ticks() ||
            runner.track().stop.shouldStop())
            break;
        if (runner.tick() <= lastTick)
            runner.beginLeg();
        runner.allowDeaths(true);
    }
    m_endsInWin = !runner.isPlaying() || runner.tick() >= m_route.ticks();
}

void Guide::renumberFloors(const TimingModel& edited)
{
    for (Point& point : m_points) {
        for (TimingModel::Stance& stance : point.stances) {
            if (stance.ground)
                stance.floor = edited.floorOf(*stance.ground);
        }
    }
}

bool Guide::isOnFloorsOf(const Point& point, const Runner& runner)
{
    for (int player = 0; player < runner.players(); ++player) {
        const std::optional<int> floor = point.stances.at(player).floor;
        if (!floor || floor != runner.stance(player).floor)
            return false;
    }
    return true;
}

bool Guide::isAtEnd(const Runner& runner) const
{
    if (runner.hasWon() || m_endsInWin || !isOnFloorsOf(m_points.back(), runner))
        return runner.hasWon();
    return std::ranges::all_of(m_gains, [&](auto gain) { return runner.goalsTaken().testBit(gain.second); });
}

int Guide::lastPointFor(const Runner& runner)
{
    const auto [entry, isNew] = m_lastPoints.try_emplace(runner.stage());
    if (isNew) {
        const QBitArray& taken = runner.goalsTaken();
        const auto lacking =
            std::ranges::find_if(m_gains, [&](auto gain) { return !taken.testBit(gain.second); });
        entry->second = (lacking == m_gains.end() ? static_cast<int>(m_points.size()) : lacking->first) - 1;
    }
    return entry->second;
}

Guide::Estimate Guide::estimate(const Runner& runner, double leastOffGuide)
{
    constexpr int farthestLookBack = 3000;
    constexpr double detourFactor = 1.5;
    constexpr double ticksToRejoin = 40;
    const RaceModel::Course& course = runner.track().course;
    const quint64 aids = runner.aids();
    Estimate best{std::numeric_limits<double>::max()};
    double offGuide = best.ticks;
    const int last = lastPointFor(runner);
    for (int index = last; index >= std::max(0, last - farthestLookBack); --index) {
        const Point& point = m_points[index];
        const double rest = ticks() - point.tick;
        if (rest >= std::min(best.ticks, std::max(offGuide, leastOffGuide) + farthestLookBack / 10.0))
            break;
        double distance = 0;
        for (int player = 0; player < runner.players(); ++player) {
            const QPointF offset = point.stances.at(player).place - runner.stance(player).place;
            distance += std::max(std::abs(offset.x()) * course.ticksPerColumn,
                                 std::abs(offset.y()) * course.ticksPerRow);
        }
        offGuide = std::min(offGuide, rest + detourFactor * distance + ticksToRejoin);
        // A little less than the guide takes, so that the latest point of a floor is the best.
        if (const double onGuide = rest + 0.7 * distance;
            onGuide < best.ticks && (point.aids & ~aids) == 0 && isOnFloorsOf(point, runner))
            best = {onGuide, index};
    }
    return best.point ? best : Estimate{std::max(offGuide, leastOffGuide)};
}

std::optional<Guide::Takeoff> Guide::takeoffAfter(int point) const
{
    constexpr int releaseBeforeLanding = 3;
    const auto count = static_cast<int>(m_points.size());
    const auto players = static_cast<int>(m_route.scripts.size());
    for (int index = std::max(point, 1); index < count; ++index) {
        for (int player = 0; player < players; ++player) {
            const auto stanceAt = [&](int at) { return m_points[at].stances.at(player); };
            if (stanceAt(index).stands())
                continue;
            int landing = index + 1;
            while (landing < count &&
                   (stanceAt(landing).isOnWall ? !stanceAt(landing).stands() : !stanceAt(landing).floor))
                ++landing;
            Takeoff takeoff{player, stanceAt(index - 1).place.x()};
            for (int at = index - 1; at < landing; ++at) {
                Buttons buttons = m_route.scripts[player].at(m_points[at].tick);
                if (at >= landing - releaseBeforeLanding - 1)
                    buttons &= ~Buttons(Button::Up);
                if (takeoff.flight.empty() || takeoff.flight.back().inputs != inputsOf(player, buttons))
                    takeoff.flight.push_back({inputsOf(player, buttons), 0});
                ++takeoff.flight.back().ticks;
            }
            return takeoff;
        }
    }
    return std::nullopt;
}

} // namespace tilecade::timing
