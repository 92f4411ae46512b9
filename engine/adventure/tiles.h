#pragma once

#include "adventure/box.h"
#include "adventure/tile_states.h"
#include "contract/game_kind.h"

#include <array>
#include <span>

namespace tilecade::adventure {

struct Adventurer;
struct Surroundings;

enum class Solidity {
    None,
    Always,
    FromAbove,  ///< It can be stood on, and jumped through from below.
    UnlessOpen, ///< The tile's state says whether it is open.
};

/// A player at a tile, and what the tile may see and change.
struct Contact {
    Adventurer& player;
    int playerIndex;
    Symbol symbol;
    QPoint cell;
    /// With the tick, the rows and the partner.
    const Surroundings& around;
    TileStates& states;
    int& lives;
    std::vector<Event>& events;

    void announce(EventType type, Vector at, Symbol subject) const
    {
        events.push_back({type, at, subject, playerIndex});
    }
    void announce(EventType type) const { announce(type, middleOf(cell), symbol); }
};

using TileEffect = void (*)(const Contact&);

/// What a symbol does in its cell: one row of the tile table. The rows of what leaves its cell only
/// describe it: Body, Monsters, ActorField and PieceLayout move those.
struct Tile {
    /// Without a name, it is the platformer's symbol, and at most the description differs.
    SymbolInfo info = {};
    /// The first level format that has it.
    int format = 1;
    Solidity solidity = Solidity::None;
    /// For Solidity::UnlessOpen: it is solid where its state is open, and the other way round.
    bool isInverted = false;
    /// Of what stands on it, in units a tick to the right.
    int conveyorSpeed = 0;
    /// It kills, whatever protects the player.
    bool isDeadly = false;
    /// The part of its cell that hits like a monster does, so that a shield takes the hit.
    Box (*hurtBox)(const SymbolGrid& rows, QPoint cell) = nullptr;
    /// A touch takes it out of its cell.
    bool isPickUp = false;
    /// Reaching it wins, once every coin is taken.
    bool isExit = false;
    /// It is drawn as a sprite in `info.box`, so that it can be animated.
    bool isSprite = false;
    /// It changes how a player falls, so the checks give up on a fall that touches it.
    bool mayBreakFall = false;
    /// Called in every tick in which a living player overlaps the cell.
    TileEffect onTouch = nullptr;
    /// Called after all touches, in every tick in which a player who survived them is on the cell's floor.
    TileEffect onPress = nullptr;
    /// The same for a player who stands on top of the cell.
    TileEffect onStand = nullptr;
    /// The same for a player who is against any side of it. Only pieces of format 2 may have it.
    TileEffect onBump = nullptr;
    /// Picks the state that says whether it is open and how far its animation is.
    const TileState& (*state)(const TileStates&) = nullptr;
    /// The plate, key or lever that opens or shuts it.
    Symbol worksWith = emptySymbol;

    /// It can be stood on whatever has happened in the game.
    constexpr bool isFixedFloor() const
    {
        return solidity == Solidity::Always || solidity == Solidity::FromAbove;
    }
    /// What moves by itself turns or stops there, open or not, so that its place follows from the tick.
    constexpr bool isBarrier() const
    {
        return solidity == Solidity::Always || solidity == Solidity::UnlessOpen;
    }
    bool isSolidNow(const TileStates& states, QPoint cell) const
    {
        return solidity == Solidity::Always ||
               (solidity == Solidity::UnlessOpen && state && state(states).isOpen(cell) == isInverted);
    }
};

/// In the order of the number keys, with the earlier format's first.
std::span<const Tile> tileTable();

/// For tileOf(). Every symbol in the table is ASCII.
extern const std::array<const Tile*, 128> tilesByCode;

/// An unknown symbol has the empty symbol's row, which does nothing.
inline const Tile& tileOf(Symbol symbol)
{
    return *tilesByCode[symbol < tilesByCode.size() ? symbol : emptySymbol];
}

inline bool isPickUp(Symbol symbol)
{
    return tileOf(symbol).isPickUp;
}

} // namespace tilecade::adventure
