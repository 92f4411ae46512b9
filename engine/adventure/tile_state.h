#pragma once

#include "contract/game.h"
#include "core/checksum.h"

#include <vector>

namespace tilecade::adventure {

struct Adventurer;
struct PieceLayout;

constexpr int mostAdventurers = 2;

/// What a state may look at when a tick ends.
struct TickEnd {
    int tick;
    int coinsLeft;
    const std::vector<Adventurer>& party;
    /// For it to add to.
    std::vector<Event>& events;
};

/// What all the tiles of one kind remember during a game.
class TileState {
public:
    virtual ~TileState() = default;

    /// Before the first tick of a level with pieces. The layout outlives the state.
    virtual void prepare(const PieceLayout& /*layout*/) {}
    /// Before any player touches a tile.
    virtual void beginTick(int /*tick*/, SymbolGrid& /*rows*/) {}
    /// After every touch and press.
    virtual void endTick(const TickEnd& /*end*/) {}
    /// A new state must add nothing in a level without its tiles, or released checksums would change.
    virtual void addTo(Checksum& /*sum*/) const {}
    /// Up to four bits for what it has opened, without any timer. The searches tell games apart by them.
    virtual quint32 switches() const { return 0; }

    /// For Solidity::UnlessOpen.
    virtual bool isOpen(QPoint /*cell*/) const { return false; }
    /// For the tile's sprite, from 0 to 1.
    virtual double progress(QPoint /*cell*/) const { return 0; }
};

} // namespace tilecade::adventure
