#pragma once

#include "contract/findings.h"
#include "core/budget.h"
#include "replay/replay.h"

namespace tilecade {

/// How forgiving a stretch of a route is, from the window of the tightest move on it.
enum class Leeway { Unrated, Wide, Narrow, Tight };

constexpr int widestNarrowWindow = 19;

Leeway leewayOf(const TimedMove& move);

/// A winning run, made ready for drawing.
struct TracedRoute {
    struct Stretch {
        Path points;
        int player = 0;
        Leeway leeway = Leeway::Unrated;
    };

    /// Without its level.
    Replay run;
    QList<Stretch> stretches = {};
    /// In place of the stretches, for a game that has them.
    QList<RouteMark> marks = {};
    /// They are numbered from 1 in this order.
    QList<TimedMove> tightMoves = {};
    bool isRated = false;

    /// The indices of the few marks that come next at a tick, none of which covers another: first and end.
    std::pair<int, int> marksAhead(int tick) const;
};

/// The verdict that a winning run proves.
Solution solutionOf(const Replay& win);

/// Plays the run. `moves` may be null, for a route without windows.
TracedRoute traceRoute(const Replay& win, const QList<TimedMove>* moves, const Budget& budget);

} // namespace tilecade
