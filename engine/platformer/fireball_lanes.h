#pragma once

#include "core/input.h"
#include "core/symbol_grid.h"
#include "platformer/fireball.h"
#include "platformer/symbols.h"

#include <algorithm>
#include <vector>

namespace tilecade {

/// A fireball after some ticks, measured along its row or column.
struct Flight {
    double along = 0;
    /// A tick earlier.
    double alongBefore = 0;
    double speed = 0;
    int ticks = 0;
};

/// The stretch of a row or column that one fireball flies in.
struct FireballTrack {
    /// The edges of the free cells.
    qint16 low = 0;
    qint16 high = 0;
    qint16 start = 0;
    /// The row or column.
    qint16 lane = 0;
    Symbol symbol = emptySymbol;

    bool isInRow() const { return symbol == platformer::horizontalFireball; }
    QPoint cellAt(int along) const { return isInRow() ? QPoint(along, lane) : QPoint(lane, along); }
    Vector positionAt(double along) const { return isInRow() ? Vector(along, lane) : Vector(lane, along); }

    Flight takeOff() const;
    /// One tick. A Fireball does the flying; only its obstacles come from the track and not from a Level.
    void fly(Flight& flight) const
    {
        if (symbol == platformer::fireRain)
            flyAs(FireRain(Vector(0, start)), flight);
        else
            flyAs(Fireball(), flight);
    }
    void flyUntil(int tick, Flight& flight) const;

private:
    template <typename Kind>
    void flyAs(Kind fireball, Flight& flight) const
    {
        fireball.pos.y = flight.along;
        fireball.speed.y = flight.speed;
        flyUnlessBlocked(fireball, tickSeconds,
                         [&](Vector next) { return next.y < low || next.y + fireball.size.y > high; });
        flight = {fireball.pos.y, flight.along, fireball.speed.y, flight.ticks + 1};
    }
};

/// The tracks of a level's fireballs, found by row or column.
class FireballLanes {
public:
    explicit FireballLanes(const SymbolGrid& rows);

    /// Those in rows and then those in columns, each in the order of lane and start.
    const std::vector<FireballTrack>& tracks() const { return m_tracks; }

    /// Calls visit(index) for each track that crosses or touches an area.
    template <typename Visit>
    void forEachCrossing(const QRect& area, Visit visit) const
    {
        visitLanes(std::max(area.top(), 0), std::min(area.bottom(), m_size.height() - 1), area.left(),
                   area.right(), visit);
        visitLanes(m_size.height() + std::max(area.left(), 0),
                   m_size.height() + std::min(area.right(), m_size.width() - 1), area.top(), area.bottom(),
                   visit);
    }

private:
    template <typename Visit>
    void visitLanes(int firstLane, int lastLane, int from, int to, Visit& visit) const
    {
        if (firstLane > lastLane || m_firstInLane[firstLane] == m_firstInLane[lastLane + 1])
            return;
        for (int lane = firstLane; lane <= lastLane; ++lane) {
            const auto end = m_tracks.begin() + m_firstInLane[lane + 1];
            auto track =
                std::partition_point(m_tracks.begin() + m_firstInLane[lane], end,
                                     [from](const FireballTrack& other) { return other.high < from; });
            for (; track != end && track->low <= to + 1; ++track)
                visit(static_cast<int>(track - m_tracks.begin()));
        }
    }

    void measureTracks(const SymbolGrid& rows);

    QSize m_size;
    std::vector<FireballTrack> m_tracks;
    /// For each row, then each column, then the end.
    std::vector<int> m_firstInLane;
};

} // namespace tilecade
