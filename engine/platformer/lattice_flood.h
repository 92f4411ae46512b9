#pragma once

#include "core/stop_check.h"
#include "platformer/lattice.h"

#include <deque>

namespace tilecade {

/// Cells side by side on which a player can stand and walk.
struct Floor {
    /// That of the feet.
    int row = 0;
    int first = 0;
    int last = 0;

    QRect cells() const { return {QPoint(first, row), QPoint(last, row)}; }
};

/// In reading order.
std::vector<Floor> floorsOf(const SymbolGrid& rows);

/// All the states of the lattice that some first ones lead to. Every run of the real game stays among them.
///
/// A state is taken between the sideways and the vertical move of a tick. Whatever stops a move sets the
/// speed to that of a jump or to zero, so only these *launches* are stored. The flight from a row of them is
/// followed a word of positions at a time, until it has only new launches left.
///
/// `armed` is no part of a state: a falling player may or may not hold Up, and for any other it changes
/// nothing.
class LatticeFlood {
public:
    /// Asked now and then. True ends the work early.
    using Goal = std::function<bool()>;

    /// The lattice must outlive it.
    explicit LatticeFlood(const Lattice& lattice);

    /// For a level of this size, with its lattice.
    static size_t bytesFor(QSize size);

    void clear();
    void addStart();
    /// Adds a player at rest anywhere on a floor.
    void addFloor(const Floor& floor);
    /// Adds the states of a finished flood that have just touched a coin, and spreads them as spread() does.
    bool spreadFromCoin(QPoint coin, const LatticeFlood& whole, StopCheck& stop, const Goal& goal = {});
    /// True once nothing is left to add. False if it was stopped or met its goal.
    bool spread(StopCheck& stop, const Goal& goal = {});

    /// Whether a tick may end with the box at this position, or at another height of its band.
    bool hasPosition(int x, int y) const { return m_visited.has(m_lattice->bandOf(y), x); }
    bool touchesCoin(QPoint coin) const;
    bool standsOn(const Floor& floor) const;
    CellMap<bool> touchedCells() const;

private:
    using Word = BitRows::Word;

    enum class Wait : quint8 { None, ForSweep, InQueue };

    /// Those with one speed.
    struct Launches {
        int speed = 0;
        /// For each height.
        BitRows known;
        BitRows unflown;
        std::vector<Wait> waits;
        /// For each band.
        BitRows knownInBand;
    };

    enum LaunchKind { Drop, Jump };

    void add(LaunchKind kind, int y, int word, Word bits);
    void addAfterStop(int y, int word, Word bits, bool mayJump);
    void flyLaunches(LaunchKind kind, int y);
    /// Flies, and so empties, some words of m_flying.
    void fly(int y, int speed, LatticeRange words);
    bool flyQueue(StopCheck& stop, const Goal& goal);
    bool shouldEnd(StopCheck& stop, const Goal& goal);
    void addFlightThroughCoin(QPoint coin, const Launches& launches, int y);

    const Lattice* m_lattice;
    std::array<Launches, 2> m_launches;
    /// For each band, where a tick may end.
    BitRows m_visited;
    /// Launches from a new part of their band go first. They soon cover the level roughly, and the many
    /// others are then flown in whole rows.
    std::deque<std::pair<LaunchKind, int>> m_queue;
    int m_flightsSinceCheck = 0;
    std::vector<Word> m_flying;
    std::vector<Word> m_moved;
};

} // namespace tilecade
