#pragma once

#include "contract/game_kind.h"
#include "document/patch.h"

namespace tilecade {

// Each returns a changed copy, which shares the rows that stay as they are.

SymbolGrid withRowsInserted(const SymbolGrid& grid, int before, int count);
SymbolGrid withRowsRemoved(const SymbolGrid& grid, int first, int count);
SymbolGrid withColumnsInserted(const SymbolGrid& grid, int before, int count);
SymbolGrid withColumnsRemoved(const SymbolGrid& grid, int first, int count);
/// The anchor is the side or corner that stays where it is.
SymbolGrid resized(const SymbolGrid& grid, QSize size, Qt::Alignment anchor);
/// As resized(), but floors, ceilings and pools run on into the new cells, and a wall along an edge moves out
/// with it.
SymbolGrid resizedWithTerrain(const SymbolGrid& grid, QSize size, Qt::Alignment anchor, const GameKind& kind);
/// Keeps the cells that an actor's box reaches into, such as the one above the player.
SymbolGrid croppedToContent(const SymbolGrid& grid, const GameKind& kind);
/// With a game, the links of its chains and whatever points left or right are turned round too.
SymbolGrid flipped(const SymbolGrid& grid, Qt::Orientation direction, const GameKind* kind = nullptr);

enum class Turn { Clockwise, Anticlockwise };
SymbolGrid rotated(const SymbolGrid& grid, Turn turn, const GameKind* kind = nullptr);
/// The patch, and its images across the middle of a level of this size.
Patch withMirrorImages(Patch patch, Qt::Orientations directions, QSize level, const GameKind& kind);

} // namespace tilecade
