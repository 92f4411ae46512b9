#pragma once

#include "adventure/box.h"
#include "adventure/tile_states.h"
#include "contract/game_kind.h"

#include <array>
#include <span>

namespace tilecade::adventure {

struct Adventurer;

enum class Solidity {
    None,
    Always,
    FromAbove,  ///< It can be stood on, and jumped through from below.
    UnlessOpen, ///< The tile's state says whether it is open.
};

/// A player at a tile, and what the tile may see and change.
struct Contact {
    Adventurer& player;
    Symbol symbol;
    QPoint cell;
    int tick;
    const SymbolGrid& rows;
    TileStates& states;
    int& lives;
};

/// Returns the event to announce, if any. The game fills in the event's player.
using TileEffect = std::optional<Event> (*)(const Contact&);

/// Another symbol without which a tile is of no use.
struct Requirement {
    Symbol symbol = emptySymbol;
    /// For a level that lacks it. Its translation context is "AdventureChecks".
    const char* warning = "";
};

/// What a symbol does in its cell: one row of the tile table. The rows of players, monsters, coins and
/// fireballs only describe them, since they leave their cells; Body, Monsters and ActorField move them.
struct Tile {
    /// Without a name, it is the platformer's symbol, and at most the description differs.
    SymbolInfo info = {};
    Solidity solidity = Solidity::None;
    /// It kills, whatever protects the player.
    bool isDeadly = false;
    /// The part of its cell that hits like a monster does, so that a shield takes the hit.
    std::optional<Box> hurtBox = std::nullopt;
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
    /// Picks the state that says whether it is open and how far its animation is.
    const TileState& (*state)(const TileStates&) = nullptr;
    std::optional<Requirement> needs = std::nullopt;

    /// It can be stood on whatever has happened in the game.
    constexpr bool isFixedFloor() const
    {
        return solidity == Solidity::Always || solidity == Solidity::FromAbove;
    }
};

/// In the order of the editor's palette.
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
