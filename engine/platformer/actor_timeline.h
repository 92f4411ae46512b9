#pragma once

#include "platformer/fireball_lanes.h"

namespace tilecade {

/// Remembers where a level's fireballs are at each tick. No player can disturb them, so all the games of a
/// search look them up here and need not carry them. It is for one thread.
class ActorTimeline {
public:
    /// Where a fireball is along its track. `index` is the track's in FireballLanes.
    double alongAt(int index, const Track& track, int tick)
    {
        if (index < std::ssize(m_recordNumbers) && m_recordNumbers[index] > 0) {
            const std::vector<double>& positions = m_records[m_recordNumbers[index] - 1].positions;
            if (tick < std::ssize(positions))
                return positions[tick];
        }
        return record(index, track, tick);
    }

private:
    struct Record {
        Flight next;
        /// For each tick, as far as it was asked for.
        std::vector<double> positions = {};
    };

    double record(int index, const Track& track, int tick);

    /// For each track. Counted from 1; 0 is none.
    std::vector<int> m_recordNumbers;
    std::vector<Record> m_records;
    size_t m_bytes = 0;
};

} // namespace tilecade
