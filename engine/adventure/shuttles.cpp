#include "adventure/shuttles.h"

#include <numeric>
#include <span>

namespace tilecade::adventure {

Shuttles::Shuttles(std::vector<Shuttle> all) : m_all(std::move(all)), m_byLane(m_all.size())
{
    std::iota(m_byLane.begin(), m_byLane.end(), 0);
    const auto laneOrder = [this](int index) {
        const Lane& lane = m_all[index].lane;
        return std::tuple(lane.box.y, lane.box.x, lane.box.width, lane.length, lane.speed, lane.axis);
    };
    if (!std::ranges::is_sorted(m_byLane, {}, laneOrder))
        std::ranges::stable_sort(m_byLane, {}, laneOrder);
    std::vector<QRect> areas;
    for (int member = 0; member < std::ssize(m_byLane); ++member) {
        const Lane& lane = m_all[m_byLane[member]].lane;
        if (member == 0 || lane != m_all[m_byLane[member - 1]].lane) {
            m_firstInLane.push_back(member);
            areas.push_back(lane.swept().cells());
        }
    }
    m_firstInLane.push_back(static_cast<int>(m_byLane.size()));
    m_index = AreaIndex(areas);
    sortLanesByPhase();
}

void Shuttles::sortLanesByPhase()
{
    std::vector<std::pair<int, int>> members; // Side by side, since a lane can have millions.
    for (size_t lane = 0; lane + 1 < m_firstInLane.size(); ++lane) {
        const std::span<int> indexes(m_byLane.begin() + m_firstInLane[lane],
                                     m_byLane.begin() + m_firstInLane[lane + 1]);
        members.clear();
        members.reserve(indexes.size());
        for (const int index : indexes)
            members.emplace_back(m_all[index].phase, index);
        std::ranges::sort(members);
        std::ranges::transform(members, indexes.begin(), &std::pair<int, int>::second);
    }
}

std::vector<Shuttle> Shuttles::onePerLane() const
{
    std::vector<Shuttle> some;
    for (size_t lane = 0; lane + 1 < m_firstInLane.size(); ++lane)
        some.push_back(m_all[m_byLane[m_firstInLane[lane]]]);
    return some;
}

Shuttles::Ranges Shuttles::candidatesIn(int lane, const Box& area, int tick) const
{
    constexpr int fewMembers = 4;
    const auto first = m_byLane.begin() + m_firstInLane[lane];
    const auto end = m_byLane.begin() + m_firstInLane[lane + 1];
    const Lane& line = m_all[*first].lane;
    if (end - first <= fewMembers || line.length == 0)
        return {{{m_firstInLane[lane], m_firstInLane[lane + 1]}}};

    const bool isLevel = line.axis == Qt::Horizontal;
    const int nearest = std::max(0, isLevel ? area.x - line.box.right() : area.y - line.box.bottom());
    const int farthest =
        std::min(line.length, isLevel ? area.right() - line.box.x : area.bottom() - line.box.y);
    const int lap = line.lap();
    const auto travelled = static_cast<int>(qint64{tick} * line.speed % lap);
    const auto firstFrom = [&](int phase) {
        const auto member =
            std::ranges::lower_bound(first, end, phase, {}, [this](int index) { return m_all[index].phase; });
        return static_cast<int>(member - m_byLane.begin());
    };
    Ranges ranges{};
    size_t count = 0;
    // On the way there and on the way back. Either part may wrap round the start of a lap.
    for (const auto& [from, to] :
         {std::pair(nearest, farthest + 1),
          {std::max(lap - farthest, line.length + 1), std::min(lap - nearest + 1, lap)}}) {
        for (const int wrap : {0, lap})
            ranges.at(count++) = {firstFrom(from - travelled + wrap), firstFrom(to - travelled + wrap)};
    }
    return ranges;
}

} // namespace tilecade::adventure
