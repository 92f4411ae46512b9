#pragma once

#include "core/input_script.h"

#include <QPoint>

#include <chrono>
#include <functional>

namespace tilecade {

enum class Verdict {
    Winnable,   ///< A route has been replayed to a win.
    Unwinnable, ///< There is a sound argument that no route exists.
    Unknown,
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    InputScript route = {};
    /// The goals that cannot be, or were not, reached: the first 100,000 of them.
    QList<QPoint> unreached = {};
    /// Why the level is not known to be winnable.
    QString reason = {};
    /// The other players' buttons, where the route needs them.
    QList<InputScript> otherRoutes = {};
    /// That the route wins with. The search uses 0; only a known route brings another.
    quint64 seed = 0;

    /// One for each player.
    QList<InputScript> scripts() const { return QList<InputScript>{route} + otherRoutes; }
};

struct SolveProgress {
    int goalsReached = 0;
    int goals = 0;
    qint64 statesTried = 0;
};

struct SolveOptions {
    /// A shortestHold that is fair to human hands.
    static constexpr int humanHold = 8;

    std::chrono::milliseconds timeLimit{10'000};
    /// The buttons change at most this often, in ticks.
    int shortestHold = 1;
    /// Tried before any search: a small edit often leaves the last route working.
    InputScript knownRoute = {};
    /// Both are called often, on the solving thread, and may be empty.
    std::function<bool()> isCancelled = {};
    std::function<void(const SolveProgress&)> onProgress = {};
    /// The other players' part of `knownRoute`.
    QList<InputScript> otherKnownRoutes = {};
    /// The seed that they won with.
    quint64 knownSeed = 0;
    /// In bytes, for the states of the search. The level and the game's own tables come on top.
    size_t memoryLimit = size_t{384} * 1024 * 1024;
};

} // namespace tilecade
