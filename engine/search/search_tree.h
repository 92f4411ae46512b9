#pragma once

#include "contract/game.h"
#include "core/random.h"
#include "core/stop_check.h"

namespace tilecade {

/// Everyone's buttons for a while.
struct Hold {
    Inputs inputs;
    int ticks = 0;
};

/// A point along a route, from which a search can go on.
struct Waypoint {
    std::unique_ptr<Game> game;
    std::vector<Hold> route = {};
};

/// The moves that lead from a start to each state of a search. Only so many of the states are kept as games;
/// any other is played again from an ancestor when it is needed.
class SearchTree {
public:
    static constexpr int root = 0;

    struct Node {
        int parent = -1;
        int tick = 0;
        int goalsReached = 0;
        /// How long its last buttons have been held.
        int heldFor = 0;
        bool canWait = false;
    };

    SearchTree(Waypoint start, size_t mostGames);

    int size() const { return static_cast<int>(m_entries.size()); }
    Node& operator[](int node) { return m_entries[node].node; }
    const Node& operator[](int node) const { return m_entries[node].node; }
    /// `move` leads to it from its parent, and is not empty.
    int add(const Node& node, std::span<const Hold> move);
    /// Takes back the newest nodes, which must have no games.
    void truncate(int newSize);

    /// Holds until the next add().
    std::span<const Hold> moveTo(int node) const;
    std::vector<Hold> routeTo(int node) const;

    /// May push another node's game out.
    void keepGame(int node, std::unique_ptr<Game> game);
    /// Null if none is kept.
    std::unique_ptr<Game> releaseGame(int node);
    /// The kept game, or else one played again. Null if that was stopped.
    std::unique_ptr<Game> takeGame(int node, StopCheck& stop);

    /// Without the games.
    size_t bytes() const;

private:
    static constexpr int noSlot = -1;

    struct Entry {
        Node node;
        /// In m_holds. The move ends where that of the next entry begins.
        int firstHold = 0;
        int slot = noSlot;
    };

    struct Slot {
        std::unique_ptr<Game> game;
        int node = 0;
    };

    std::unique_ptr<Game> m_start;
    size_t m_mostGames;
    std::vector<Entry> m_entries;
    std::vector<Hold> m_holds;
    std::vector<Slot> m_slots;
    Random m_random;
};

} // namespace tilecade
