#pragma once

#include "platformer/fireball_lanes.h"

namespace tilecade {

/// Remembers where a level's fireballs are at each tick. No player can disturb them, so all the games of a
/// search look them up here and need not carry them. It is for one thread.
class ActorTimeline {
public:
    /// Where a fireball is along its track. `index` is the track's in FireballLanes.
    double alongAt(int index, const FireballTrack& track, int tick)
    {
        if (index < std::ssize(m_recordNumbers) && m_recordNumbers[index] > 0) {
            const Record& known = m_records[m_recordNumbers[index] - 1];
            if (tick >= known.firstTick && tick < known.next.ticks)
                return known.positions[tick - known.firstTick];
        }
        return record(index, track, tick);
    }

private:
    struct Record {
        Flight next;
        int firstTick = 0;
        /// For each tick from the first to the one before `next`.
        std::vector<double> positions = {};
    };

    double record(int index, const FireballTrack& track, int tick);

    /// For each track. Counted from 1; 0 is none.
    std::vector<int> m_recordNumbers;
    std::vector<Record> m_records;
    size_t m_bytes = 0;
};

} // namespace tilecade
