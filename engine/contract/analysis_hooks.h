#pragma once

#include "contract/findings.h"
#include "contract/solution.h"
#include "core/budget.h"
#include "core/cell_map.h"
#include "schema/level_schema.h"

#include <memory>

namespace tilecade {

struct GameKind;
class RepairModel;
class TimingModel;

/// Where players can get. It errs only towards "reachable", so what lies outside it is out of reach.
struct ReachBound {
    /// The cells that a living player may overlap.
    CellMap<bool> touched;
    /// The cells in which a living player's feet may be while they stand.
    CellMap<bool> stood;
    /// Those that a win needs and that no player can reach.
    QList<QPoint> lostGoals;
};

/// What a bound says of the places where a lone player may stand. It may name some that no run gets to.
struct TrapSuspects {
    Traps suspected;
    /// Every cell in which the feet may be.
    QList<QPoint> stood;
    /// Nothing that a win needs can be used up, so a player who gets back to the start can still win.
    bool isOnlyPlaceLost = true;

    /// Files a cell under the goals that are out of reach from it, or as a trap.
    void add(QPoint cell, bool isTrap, const QList<QPoint>& goalsBehind);
};

/// What a game can work out about a level beyond its verdict. Any hook may be null. Each gets a level without
/// errors, judges it for the fewest players that it is offered to, and may run on any thread. One that runs
/// out of its budget returns nothing.
struct AnalysisHooks {
    /// A proof that the level cannot be won. It runs on a second thread beside a search that is not over at
    /// once.
    std::optional<Solution> (*refute)(const LevelSchema&, const Budget&) = nullptr;
    std::optional<ReachBound> (*bound)(const LevelSchema&, const Budget&) = nullptr;
    /// For a level that has been won.
    std::optional<TrapSuspects> (*suspectTraps)(const LevelSchema&, const Budget&) = nullptr;
    /// For the gentlest and the fastest route.
    std::unique_ptr<TimingModel> (*timingModel)(const LevelSchema&) = nullptr;
    /// For blockers and repairs.
    std::unique_ptr<RepairModel> (*repairModel)(const LevelSchema&) = nullptr;
    /// What the editor shows of a win, in place of the players' tracks.
    QList<RouteMark> (*routeMarks)(const LevelSchema&, const Solution& win, const Budget&) = nullptr;
};

/// Those of a game that has none are all null.
const AnalysisHooks& analysisHooksOf(const GameKind& kind);

} // namespace tilecade
