#include "platformer/actor_timeline.h"

namespace tilecade {

double ActorTimeline::record(int index, const FireballTrack& track, int tick)
{
    // When it is full, it forgets everything: what the search still needs is soon worked out again.
    constexpr size_t mostBytes = 48'000'000;
    if (m_bytes > mostBytes)
        *this = {};
    if (index >= std::ssize(m_recordNumbers))
        m_recordNumbers.resize(index + 1);
    const bool isNew = m_recordNumbers[index] == 0;
    if (isNew) {
        m_records.emplace_back();
        m_recordNumbers[index] = static_cast<int>(m_records.size());
        m_bytes += sizeof(Record);
    }
    auto& [next, firstTick, positions] = m_records[m_recordNumbers[index] - 1];
    if (isNew || tick < firstTick) {
        // A fireball that is met late in a long route needs no record of its early flight.
        constexpr int leastLookBack = 256;
        firstTick = std::max(0, tick - std::max(leastLookBack, static_cast<int>(positions.size())));
        positions.clear();
        next = track.takeOff();
        track.flyUntil(firstTick, next);
    }
    while (next.ticks <= tick) {
        positions.push_back(next.along);
        m_bytes += sizeof(double);
        track.fly(next);
    }
    return positions[tick - firstTick];
}

} // namespace tilecade
