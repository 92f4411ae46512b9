#pragma once

#include "repair/terrain.h"

#include <QVarLengthArray>

namespace tilecade::repairs {

/// How far a head must rise into a cell to touch the coin in it.
constexpr double depthOfCoin = 0.3;

/// How an edit lets a player through.
enum class EditKind : quint8 {
    Stone,     ///< Built to land on.
    Extension, ///< Built to walk onto.
    KickBlock, ///< Built to kick off.
    Roof,      ///< Cleared from below.
    Doorway,   ///< Cleared from the side.
    Floor,     ///< Cleared from above.
};

struct Change {
    QPoint cell;
    EditKind kind = EditKind::Stone;

    bool builds() const { return kind <= EditKind::KickBlock; }
};

/// A coarse picture of a player.
struct PlayerState {
    /// In half cells. An odd one straddles two columns.
    int x = 0;
    /// The row that the feet are in.
    int row = 0;
    /// Standing, clinging to a wall, or how far along which flight.
    int phase = 0;

    int leftColumn() const { return x >> 1; }
    int rightColumn() const { return (x + 1) >> 1; }
    bool isInOneColumn() const { return x % 2 == 0; }
};

struct GraphMove {
    PlayerState to;
    /// What must be edited for it.
    QVarLengthArray<Change, 6> changes;
};

/// How much less than the players can do is counted on.
enum class Margin {
    None,
    Small, ///< Shorter jumps.
    Solo,  ///< No partner.
    Wide,  ///< Much shorter jumps, no partner and no boots.
};
constexpr size_t marginCount = 4;

/// Where a player can go, in steps of half a cell along the game's own flights, and what would have to be
/// built or cleared to go elsewhere. It is a guess that leaves some margin, and proves nothing.
class JumpGraph {
public:
    enum class Footing : quint8 { Floor, Wall, Air };
    enum class Edits { Forbidden, Allowed };

    JumpGraph(Terrain terrain, const Mobility& mobility, Margin margin);

    const Terrain& terrain() const { return m_terrain; }
    /// False if they are open already, or nobody could hold them open.
    bool openGates();
    bool openLocksWith(QPoint opener) { return m_terrain.openLocksWith(opener); }
    bool hasPartner() const { return m_hasPartner; }
    /// The cells in which both players can stand, so that one can jump off the other's head.
    void setMeetingPlaces(CellMap<bool> cells) { m_isMeetingPlace = std::move(cells); }
    bool isMeetingPlace(QPoint cell) const { return m_isMeetingPlace.value(cell); }

    std::vector<PlayerState> starts() const;
    PlayerState standingIn(QPoint cell) const { return {2 * cell.x(), cell.y(), m_moveSets.front().stand}; }
    int phaseCount() const { return static_cast<int>(m_phases.size()); }
    Footing footingOf(PlayerState state) const { return m_phases[state.phase].footing; }
    /// The steps since the take-off.
    int ageOf(PlayerState state) const { return m_phases[state.phase].age; }
    /// The cells that the body is in.
    QRect boxOf(PlayerState state) const { return rowsAbove(state, m_phases[state.phase].height); }
    /// Those in which it is deep enough to take a coin.
    QRect reachOf(PlayerState state) const { return rowsAbove(state, m_phases[state.phase].reach); }

    /// Replaces the contents of `moves`.
    void findMoves(PlayerState from, Edits edits, std::vector<GraphMove>& moves) const;

private:
    class MoveFinder;

    struct Phase {
        int moveSet = 0;
        Footing footing = Footing::Air;
        /// In rows, from that of the feet up.
        int height = 2;
        int reach = 2;
        /// The rows that the feet go down on the way to the next phase.
        int drop = 0;
        int next = 0;
        int age = 0;
    };

    /// The phases with which each kind of move begins.
    struct MoveSetPhases {
        Symbol givenBy = emptySymbol;
        int stand = 0;
        int cling = 0;
        int fall = 0;
        /// The fall after the head has hit a roof.
        int bump = 0;
        std::vector<int> jumps = {};
        std::vector<int> throws = {};
        std::optional<int> partnerJump = std::nullopt;
    };

    static QRect rowsAbove(PlayerState state, int rows)
    {
        return {QPoint(state.leftColumn(), state.row - rows + 1), QPoint(state.rightColumn(), state.row)};
    }
    void addMoveSet(const MoveSet& moveSet, double shareOfSpeed);
    int addPhase(const Phase& phase);
    int addFlight(const Trajectory& flight, double lift, double ticksPerStep);

    Terrain m_terrain;
    const Mobility* m_mobility;
    bool m_hasPartner = false;
    CellMap<bool> m_isMeetingPlace;
    std::vector<Phase> m_phases;
    std::vector<MoveSetPhases> m_moveSets;
};

/// A value for each state. Memory is taken only for the places that are asked about.
template <typename T>
class StateMap {
public:
    StateMap(const JumpGraph& graph, T initial)
        : m_blocks(QSize(2 * graph.terrain().rows().width(), graph.terrain().rows().height()), -1),
          m_phases(graph.phaseCount()), m_initial(initial)
    {}

    /// The reference lasts until the next call.
    T& operator[](PlayerState state)
    {
        int& block = m_blocks[{state.x, state.row}];
        if (block < 0) {
            block = static_cast<int>(m_values.size());
            m_values.resize(m_values.size() + m_phases, m_initial);
        }
        return m_values[block + state.phase];
    }
    size_t bytes() const
    {
        return m_values.capacity() * sizeof(T) +
               sizeof(int) * m_blocks.size().width() * m_blocks.size().height();
    }

private:
    CellMap<int> m_blocks;
    std::vector<T> m_values;
    int m_phases;
    T m_initial;
};

} // namespace tilecade::repairs
