#pragma once

#include "contract/analysis_hooks.h"

#include <vector>

namespace tilecade {

/// What a symbol is to a player who runs and jumps.
enum class CellRole : quint8 {
    Empty,
    Wall,
    Lava,
    Platform, ///< Solid only from above.
    Gate,     ///< Solid unless another player stands on a plate.
    Plate,
    Coin,
    Exit,
    Fireball,
    Monster,
    PartTimeFloor, ///< It can be stood on, and at other times fallen through.
    Spikes,
    Spring,
    Cannon,
    Lock, ///< Solid until its key or lever has been reached.
    Key,
    Lever,
    Other, ///< It can be walked through, and no repair touches it.
};

/// The height of the feet above the take-off in each tick, in cells, with nothing in the way.
using Trajectory = std::vector<double>;

/// Records a flight. `step` plays a tick and returns the height after it.
template <typename Step>
Trajectory recordTrajectory(double firstHeight, Step step)
{
    constexpr double deepest = -10;
    Trajectory heights{firstHeight};
    while (heights.back() > deepest)
        heights.push_back(step());
    return heights;
}

/// One way in which a player gets about, such as on foot or in boots.
struct MoveSet {
    struct Jump {
        /// For a sentence, such as "the knight".
        QString who;
        Trajectory flight;
        bool needsPartner = false;
    };

    /// The pick-up that gives it. The first move set needs none.
    Symbol givenBy = emptySymbol;
    double cellsPerTick = 0;
    /// One that needs a partner comes last.
    std::vector<Jump> jumps = {};
    Trajectory fall = {};
    /// From a spring.
    std::vector<Trajectory> throws = {};
};

/// How the players of a level move, as measured on the game's own rules.
struct Mobility {
    QList<QPoint> starts;
    /// In cells: more than 1, and less than 2.
    double bodyHeight = 0;
    std::vector<MoveSet> moveSets = {};
    /// Through a passage that is one cell high.
    bool canCrawl = false;
    bool kicksOffWalls = false;
    /// Lava under the left foot kills, even with a wall under the right one.
    bool leftFootDecides = false;

    bool hasPartner() const { return moveSets.front().jumps.back().needsPartner; }
};

/// What the search for blockers and repairs knows about one level of a game of running and jumping. It only
/// guides that search: every repair is replayed through the ordinary game. Several threads use it at once.
class RepairModel {
public:
    virtual ~RepairModel() = default;

    virtual CellRole roleOf(Symbol symbol) const = 0;
    /// The roles of cells that do not follow from their own symbols, such as the track of a lift.
    virtual void addRoles(const SymbolGrid& /*rows*/, CellMap<CellRole>& /*roles*/) const {}
    /// Pairs of cells, of which each leads to the other at once.
    virtual QList<std::pair<QPoint, QPoint>> linksIn(const SymbolGrid& /*rows*/) const { return {}; }
    /// For CellRole::Lock.
    virtual Symbol openerOf(Symbol /*lock*/) const { return emptySymbol; }
    /// A fireball or monster keeps to its row, and not to its column.
    virtual bool movesSideways(Symbol hazard) const = 0;
    /// What to build a foothold in mid-air from.
    virtual Symbol ledgeSymbol() const = 0;
    virtual Mobility mobility() const = 0;
    /// Whether one running jump, on the game's own rules, gets from standing in a cell to standing in another
    /// or beyond it. `rows` is a small piece of terrain.
    virtual bool canJump(const SymbolGrid& rows, QPoint from, QPoint to, const MoveSet& moveSet) const = 0;
};

} // namespace tilecade
