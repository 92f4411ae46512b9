#include "adventure/terrain.h"

#include "adventure/feel.h"
#include "adventure/monsters.h"
#include "adventure/symbols.h"
#include "adventure/tile_effects.h"
#include "adventure/tiles.h"
#include "platformer/fireball_lanes.h"

#include <limits>

namespace tilecade::adventure {

bool isItem(Symbol symbol)
{
    const Tile& tile = tileOf(symbol);
    return symbol == platformer::coin || tile.isExit || tile.onTouch || tile.onPress;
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
    for (const QList<QPointF>& path : Monsters(rows).paths()) {
        for (int x = static_cast<int>(path.first().x()); x < path.last().x(); ++x)
            dangerous.insert({x, static_cast<int>(path.first().y())});
    }
}

Terrain::Terrain(SymbolGrid level)
    : rows(std::move(level)), solid(rows.size()), floors(rows.size()), platforms(rows.size()),
      deadly(rows.size()), dangerous(rows.size()), items(rows.size())
{
    rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
        const Tile& tile = tileOf(symbol);
        if (tile.solidity != Solidity::None) {
            floors.insert(cell);
            (tile.solidity == Solidity::FromAbove ? platforms : solid).insert(cell);
        }
        if (tile.isDeadly)
            deadly.insert(cell);
        if (tile.isDeadly || tile.hurtBox)
            dangerous.insert(cell);
        if (isItem(symbol))
            items.insert(cell);
        hasExtraLife = hasExtraLife || effectsOf(symbol).givesLife;
        hasUnknownTile = hasUnknownTile || effectsOf(symbol).isUnknown;
    });
}

bool Terrain::unlockGatesIn(const QRect& area)
{
    bool hasUnlocked = false;
    for (int row = area.top(); row <= area.bottom(); ++row) {
        solid.forEachRun(row, area.left(), area.right(), [&](int first, int last) {
            for (QPoint cell(first, row); cell.x() <= last; ++cell.rx()) {
                if (tileOf(rows.at(cell)).solidity == Solidity::UnlessOpen) {
                    solid.remove(cell);
                    hasUnlocked = true;
                }
            }
        });
    }
    return hasUnlocked;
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
