#include "platformer/actor_timeline.h"

namespace tilecade {

double ActorTimeline::record(int index, const Track& track, int tick)
{
    // When it is full, it forgets everything: what the search still needs is soon worked out again.
    constexpr size_t mostBytes = 48'000'000;
    if (m_bytes > mostBytes)
        *this = {};
    if (index >= std::ssize(m_recordNumbers))
        m_recordNumbers.resize(index + 1);
    if (m_recordNumbers[index] == 0) {
        m_records.push_back({track.takeOff()});
        m_recordNumbers[index] = static_cast<int>(m_records.size());
        m_bytes += sizeof(Record);
    }
    auto& [next, positions] = m_records[m_recordNumbers[index] - 1];
    while (next.ticks <= tick) {
        positions.push_back(next.along);
        m_bytes += sizeof(double);
        track.fly(next);
    }
    return positions[tick];
}

} // namespace tilecade
