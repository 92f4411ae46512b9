#include "solver/tour_estimate.h"

#include <algorithm>

namespace tilecade {

bool TourEstimate::isAffordable(const RaceModel::Course& course, const Budget& budget)
{
    constexpr qsizetype mostGoals = 200;
    constexpr size_t mostCells = 4'000'000;
    const QSize size = course.isOpen.size();
    const auto cells = static_cast<size_t>((course.goals.size() + 1) * size.width() * size.height());
    return course.goals.size() <= mostGoals && cells <= std::min(mostCells, budget.bytes / 4 / sizeof(float));
}

TourEstimate::TourEstimate(const RaceModel::Course& course, StopCheck& stop) : m_course(&course)
{
    for (const QPoint goal : course.goals)
        m_toGoal.emplace_back(course, QList<QPoint>{goal}, stop);
    if (!course.exits.isEmpty())
        m_toExit.emplace(course, course.exits, stop);
}

void TourEstimate::setOrder(std::vector<int> order)
{
    m_order = std::move(order);
    m_nextGoals.clear();
}

/// From the first goal on. There is at least one.
float TourEstimate::ticksAlong(std::span<const int> order) const
{
    float ticks = m_toExit ? m_toExit->fromCell(m_course->goals[order.back()]) : 0;
    for (size_t leg = 1; leg < order.size(); ++leg)
        ticks += m_toGoal[order[leg]].fromCell(m_course->goals[order[leg - 1]]);
    return ticks;
}

std::vector<int> TourEstimate::shortened(std::vector<int> order, QPointF start, StopCheck& stop) const
{
    if (order.empty())
        return order;
    const auto ticksOf = [&](const std::vector<int>& tour) {
        return m_toGoal[tour.front()].from(start) + ticksAlong(tour);
    };
    float shortest = ticksOf(order);
    bool hasImproved = true;
    std::vector<int> trial;
    const auto tryChange = [&](auto change) {
        trial = order;
        change(trial.begin());
        if (const float ticks = ticksOf(trial); ticks < shortest - 0.5F) {
            shortest = ticks;
            order.swap(trial);
            hasImproved = true;
        }
    };
    // 2-opt and Or-opt: turn a stretch round, or move a few goals from one of its ends to the other.
    constexpr int mostMoved = 4;
    const auto count = static_cast<int>(order.size());
    while (std::exchange(hasImproved, false)) {
        for (int first = 0; first < count && !stop.shouldStop(); ++first) {
            for (int end = first + 2; end <= count; ++end) {
                tryChange([&](auto tour) { std::reverse(tour + first, tour + end); });
                for (int moved = 1; moved <= std::min(mostMoved, end - first - 1); ++moved) {
                    tryChange(
                        [&](auto tour) { std::rotate(tour + first, tour + first + moved, tour + end); });
                    tryChange([&](auto tour) { std::rotate(tour + first, tour + end - moved, tour + end); });
                }
            }
        }
    }
    return order;
}

/// Any of the first few goals may come next, since flying times miss which of two neighbours lies on a jump.
std::vector<TourEstimate::NextGoal> TourEstimate::nextGoals(const QBitArray& taken) const
{
    constexpr int mostChoices = 3;
    std::vector<int> left = m_order;
    std::erase_if(left, [&](int goal) { return taken.testBit(goal); });
    std::vector<NextGoal> next;
    for (int choice = 0; choice < std::min<int>(mostChoices, static_cast<int>(left.size())); ++choice) {
        std::swap(left.front(), left[choice]); // The others stay in their order.
        next.push_back({left.front(), ticksAlong(left)});
    }
    return next;
}

TimeEstimate::Guess TourEstimate::guess(const RaceModel::State& state, int /*cursor*/)
{
    const auto [entry, isNew] = m_nextGoals.try_emplace(state.stage);
    if (isNew)
        entry->second = nextGoals(*state.taken);
    const QPointF place = state.places.front();
    if (entry->second.empty())
        return {m_toExit ? m_toExit->from(place) : 0};
    float least = std::numeric_limits<float>::max();
    for (const NextGoal& next : entry->second)
        least = std::min(least, m_toGoal[next.goal].from(place) + next.ticksAfter);
    return {least};
}

} // namespace tilecade
