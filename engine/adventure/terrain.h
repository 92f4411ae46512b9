#pragma once

#include "adventure/box.h"
#include "adventure/cell_bits.h"
#include "adventure/launchers.h"
#include "adventure/x_ranges.h"
#include "core/symbol_grid.h"

namespace tilecade::adventure {

/// A coin, an exit or a tile that does something when touched, pressed or bumped.
bool isItem(Symbol symbol);

/// What the tile table says of a level's cells, as sets.
struct Terrain {
    /// With every gate and lock shut, and no lever switched. A crumbling block may always be gone, and a
    /// moving platform may be anywhere on its track.
    explicit Terrain(SymbolGrid level);

    /// Adds the tracks of fireballs, monsters and cannonballs to `dangerous`.
    void addMovingDangers();

    /// Fills `spiked`. A player who has just come back is safe for as far as `safeColumns`.
    void addSpikes(const QList<QPoint>& homes, int safeColumns);

    /// From now on a player may pass through the tiles that work with a plate, key or lever, and may stand on
    /// them. True if that is new.
    bool unlock(Symbol opener, const QRect& area);

    /// Takes out the places at which a box of this width, between two heights, is in a wall.
    void removeWalls(XRanges& places, int width, int top, int bottom) const;
    /// The same for what kills, except within `slack` of its left and right ends. True if there were any.
    bool removeDeadly(XRanges& places, int width, int top, int bottom, int slack) const;
    /// The same for the cells of a set in one row, made narrower by `inset` at the ends of each run.
    static bool removeRuns(XRanges& places, const CellBits& cells, int row, int width, int inset);

    SymbolGrid rows;
    CellBits solid;
    /// Can be stood on, at least at times.
    CellBits floors;
    /// Always stop a fall, and nothing else.
    CellBits platforms;
    CellBits deadly;
    /// A player can lose a life there.
    CellBits dangerous;
    CellBits items;
    /// Spikes on a floor that nobody survives.
    CellBits spiked;
    Launchers launchers;
    /// The most that a conveyor or a moving platform adds to a step, or 0.
    int drift = 0;
    bool hasExtraLife = false;
    bool hasShield = false;
    /// See TileEffects::isUnknown.
    bool hasUnknownTile = false;
};

} // namespace tilecade::adventure
