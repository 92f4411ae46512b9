#include "platformer/fireball_lanes.h"

#include "platformer/level_parser.h"

#include <numeric>

namespace tilecade {

Flight FireballTrack::takeOff() const
{
    double speed = VerticalFireball().speed.y;
    if (symbol == platformer::horizontalFireball)
        speed = HorizontalFireball().speed.x;
    else if (symbol == platformer::fireRain)
        speed = FireRain().speed.y;
    return {1.0 * start, 1.0 * start, speed};
}

void FireballTrack::flyUntil(int tick, Flight& flight) const
{
    Flight flying = flight; // A local stays in registers.
    while (flying.ticks < tick)
        fly(flying);
    flight = flying;
}

FireballLanes::FireballLanes(const SymbolGrid& rows)
    : m_size(rows.size()), m_firstInLane(rows.height() + rows.width() + 1)
{
    const auto forEachFireball = [&](auto visit) {
        rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
            const auto x = static_cast<qint16>(cell.x());
            const auto y = static_cast<qint16>(cell.y());
            if (symbol == platformer::horizontalFireball)
                visit(y, FireballTrack{x, x, x, y, symbol});
            else if (symbol == platformer::verticalFireball || symbol == platformer::fireRain)
                visit(rows.height() + x, FireballTrack{y, y, y, x, symbol});
        });
    };
    // A counting sort, since there may be millions.
    forEachFireball([&](int lane, const FireballTrack& /*track*/) { ++m_firstInLane[lane + 1]; });
    std::partial_sum(m_firstInLane.begin(), m_firstInLane.end(), m_firstInLane.begin());
    m_tracks.resize(m_firstInLane.back());
    std::vector<int> next = m_firstInLane;
    forEachFireball([&](int lane, const FireballTrack& track) { m_tracks[next[lane]++] = track; });
    measureTracks(rows);
}

void FireballLanes::measureTracks(const SymbolGrid& rows)
{
    const FireballTrack* previous = nullptr;
    for (FireballTrack& track : m_tracks) {
        const auto isFree = [&](int along) {
            const QPoint cell = track.cellAt(along);
            return rows.contains(cell) && !LevelParser::obstacleFromSymbol(rows.at(cell));
        };
        if (previous && previous->isInRow() == track.isInRow() && previous->lane == track.lane &&
            previous->high > track.start) { // Neighbours share their stretch.
            track.low = previous->low;
            track.high = previous->high;
            continue;
        }
        while (isFree(track.low - 1))
            --track.low;
        while (isFree(track.high))
            ++track.high;
        previous = &track;
    }
}

} // namespace tilecade
