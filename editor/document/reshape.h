#pragma once

#include "contract/game_kind.h"

namespace tilecade {

// Each returns a changed copy, which shares the rows that stay as they are.

SymbolGrid withRowsInserted(const SymbolGrid& grid, int before, int count);
SymbolGrid withRowsRemoved(const SymbolGrid& grid, int first, int count);
SymbolGrid withColumnsInserted(const SymbolGrid& grid, int before, int count);
SymbolGrid withColumnsRemoved(const SymbolGrid& grid, int first, int count);
/// The anchor is the side or corner that stays where it is.
SymbolGrid resized(const SymbolGrid& grid, QSize size, Qt::Alignment anchor);
/// Keeps the cells that an actor's box reaches into, such as the one above the player.
SymbolGrid croppedToContent(const SymbolGrid& grid, const GameKind& kind);
/// With a game, the links of its chains and whatever points left or right are turned round too.
SymbolGrid flipped(const SymbolGrid& grid, Qt::Orientation direction, const GameKind* kind = nullptr);

} // namespace tilecade
