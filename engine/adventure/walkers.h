#pragma once

#include "adventure/shuttles.h"

#include <memory>

namespace tilecade::adventure {

/// A stretch of floor that monsters walk on. A conveyor is faster than they are, so they cross it only its
/// own way, and turn where it runs against them.
class WalkerFloor {
public:
    /// `cells` are those that are walked in.
    WalkerFloor(const SymbolGrid& rows, const QRect& cells);

    const QRect& cells() const { return m_cells; }
    bool hasConveyors() const { return !m_distances.empty(); }
    /// The left edge of a monster's box, in units, where a walk from one ends.
    int turnLeftOf(int x) const;
    int turnRightOf(int x) const;
    /// How far a monster's own legs take it from the floor's left end to a place, and the other way round.
    int distanceTo(int x) const;
    int placeAfter(int distance) const;

private:
    int columnAt(int x) const;

    QRect m_cells;
    // For each column and the end of the last one. Empty without conveyors.
    std::vector<int> m_distances;
    std::vector<int> m_leftTurns;
    std::vector<int> m_rightTurns;
};

/// A monster's way over conveyors, which ends on a piece of floor that it cannot leave.
struct ConveyorRide {
    std::shared_ptr<const WalkerFloor> floor;
    /// As WalkerFloor::distanceTo(). It sets off to the left, turns once, and arrives at the end.
    int start = 0;
    int turn = 0;
    int end = 0;

    int length() const { return start - turn + end - turn; }
    /// The first tick at which its shuttle says where it is.
    int arrivalTick() const;
    int xAt(int tick) const;
};

struct Walker {
    Shuttle shuttle;
    std::optional<ConveyorRide> ride;

    static Walker on(const std::shared_ptr<const WalkerFloor>& floor, int column, Symbol symbol);
};

} // namespace tilecade::adventure
