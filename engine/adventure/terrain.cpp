#include "adventure/terrain.h"

#include "adventure/feel.h"
#include "adventure/monsters.h"
#include "adventure/moving_floors.h"
#include "adventure/piece_layout.h"
#include "adventure/symbols.h"
#include "adventure/tile_effects.h"
#include "adventure/tiles.h"
#include "platformer/fireball_lanes.h"

#include <limits>

namespace tilecade::adventure {

bool isItem(Symbol symbol)
{
    const Tile& tile = tileOf(symbol);
    return symbol == platformer::coin || tile.isExit || tile.onTouch || tile.onPress || tile.onBump;
}

void Terrain::addMovingDangers()
{
    const FireballLanes lanes(rows);
    std::optional<FireballTrack> last;
    for (const FireballTrack& track : lanes.tracks()) {
        if (last && last->cellAt(last->low) == track.cellAt(track.low) && last->high == track.high &&
            last->isInRow() == track.isInRow())
            continue;
        last = track;
        for (int along = track.low; along < track.high; ++along) {
            if (rows.contains(track.cellAt(along)))
                dangerous.insert(track.cellAt(along));
        }
    }
    const Monsters monsters(rows);
    for (const Monsters::Patrol& patrol : monsters.patrols())
        dangerous.insertAll(patrol.cells);
    const Cannons cannons(rows);
    for (const Cannons::LineOfFire& line : cannons.lines())
        dangerous.insertAll(line.cells);
}

void Terrain::addSpikes(const QList<QPoint>& homes, int safeColumns)
{
    if (hasShield || !rows.find(spikes))
        return;
    CellBits isSafe({rows.width(), 1});
    const auto protectAround = [&](QPoint cell) {
        if (safeColumns > 0)
            isSafe.insertAll(QRect(cell.x() - safeColumns, 0, 2 * safeColumns + 1, 1) &
                             QRect(0, 0, rows.width(), 1));
    };
    std::ranges::for_each(homes, protectAround);
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (symbol == checkpoint || isAmong(teleporters, symbol))
            protectAround(cell);
    });
    for (const QPoint cell : rows.findAll(spikes)) {
        if (!isSafe.has({cell.x(), 0}) && tileOf(rows.at(cell + QPoint(0, 1))).isFixedFloor())
            spiked.insert(cell);
    }
    // A monster among them can be bounced off.
    const Monsters monsters(rows);
    for (const Monsters::Patrol& patrol : monsters.patrols()) {
        for (QPoint cell = patrol.cells.topLeft(); cell.x() <= patrol.cells.right(); ++cell.rx())
            spiked.remove(cell);
    }
}

Terrain::Terrain(SymbolGrid level)
    : rows(std::move(level)), solid(rows.size()), floors(rows.size()), platforms(rows.size()),
      deadly(rows.size()), dangerous(rows.size()), items(rows.size()), spiked(rows.size())
{
    rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
        const Tile& tile = tileOf(symbol);
        if (tile.solidity != Solidity::None && !tile.isInverted) {
            floors.insert(cell);
            if (tile.isFixedFloor() || tile.worksWith != emptySymbol)
                (tile.solidity == Solidity::FromAbove ? platforms : solid).insert(cell);
        }
        if (tile.conveyorSpeed != 0 || symbol == movingPlatform)
            drift = std::max(feel::conveyorSpeed, feel::movingFloorSpeed);
        if (tile.isDeadly)
            deadly.insert(cell);
        if (tile.isDeadly || tile.hurtBox)
            dangerous.insert(cell);
        if (isItem(symbol))
            items.insert(cell);
        hasExtraLife = hasExtraLife || effectsOf(symbol).givesLife;
        hasUnknownTile = hasUnknownTile || effectsOf(symbol).isUnknown;
        hasShield = hasShield || effectsOf(symbol).givesShield;
    });
    if (!hasPieces(rows))
        return;
    launchers = Launchers(rows);
    for (const Shuttle& floor : Shuttles(findMovingFloors(rows)).onePerLane()) {
        if (floor.symbol == movingPlatform)
            floors.insertAll(floor.lane.swept().cells());
    }
}

bool Terrain::unlock(Symbol opener, const QRect& area)
{
    bool isNew = false;
    const QRect cells = area & rows.bounds();
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (QPoint cell(cells.left(), row); cell.x() <= cells.right(); ++cell.rx()) {
            if (tileOf(rows.at(cell)).worksWith != opener)
                continue;
            isNew = isNew || solid.has(cell) || !floors.has(cell);
            solid.remove(cell);
            floors.insert(cell);
        }
    }
    return isNew;
}

bool Terrain::removeRuns(XRanges& places, const CellBits& cells, int row, int width, int inset)
{
    if (places.isEmpty())
        return false;
    bool hasRemoved = false;
    const XRange hull = places.hull();
    cells.forEachRun(row, cellOf(hull.low) - 1, cellOf(hull.high + width) + 1, [&](int first, int last) {
        const XRange overlapping{first * unitsPerCell + inset - width + 1,
                                 (last + 1) * unitsPerCell - inset - 1};
        if (overlapping.low <= overlapping.high && places.remove(overlapping))
            hasRemoved = true;
    });
    return hasRemoved;
}

void Terrain::removeWalls(XRanges& places, int width, int top, int bottom) const
{
    constexpr int far = std::numeric_limits<int>::max() / 2;
    if (top < 0)
        places.clear();
    places.remove({-far, -1});
    places.remove({rows.width() * unitsPerCell - width + 1, far});
    for (int row = cellOf(top); row <= cellOf(bottom - 1); ++row)
        removeRuns(places, solid, row, width, 0);
}

bool Terrain::removeDeadly(XRanges& places, int width, int top, int bottom, int slack) const
{
    bool hasRemoved = false;
    for (int row = cellOf(top + feel::hazardInset); row <= cellOf(bottom - 1 - feel::hazardInset); ++row)
        hasRemoved = removeRuns(places, deadly, row, width, feel::hazardInset + slack) || hasRemoved;
    return hasRemoved;
}

} // namespace tilecade::adventure
