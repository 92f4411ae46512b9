#include "adventure/moving_floors.h"

#include "adventure/feel.h"
#include "adventure/free_runs.h"
#include "adventure/symbols.h"

namespace tilecade::adventure {
namespace {

Shuttle platformIn(const QRect& cells, FreeRuns& free)
{
    const QRect track = free.inRow(cells.topLeft());
    const Lane lane{Box::ofCells({track.topLeft(), cells.size()}),
                    (track.width() - cells.width()) * unitsPerCell, feel::movingFloorSpeed};
    return {movingPlatform, lane, (cells.left() - track.left()) * unitsPerCell % lane.lap()};
}

Shuttle liftIn(const QRect& cells, FreeRuns& free)
{
    QRect track = free.inColumn(cells.topLeft());
    for (int x = cells.left() + 1; x <= cells.right(); ++x)
        track &= free.inColumn({x, cells.y()}).translated(cells.left() - x, 0);
    const Lane lane{Box::ofCells({track.topLeft(), cells.size()}), (track.height() - 1) * unitsPerCell,
                    feel::movingFloorSpeed, Qt::Vertical};
    return {lift, lane, (lane.lap() - (cells.top() - track.top()) * unitsPerCell) % lane.lap()};
}

} // namespace

std::vector<Shuttle> findMovingFloors(const SymbolGrid& rows)
{
    std::vector<Shuttle> floors;
    FreeRuns free(rows);
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if ((symbol != movingPlatform && symbol != lift) || rows.at(cell - QPoint(1, 0)) == symbol)
            return;
        QRect cells(cell, cell);
        while (rows.at(cells.topRight() + QPoint(1, 0)) == symbol)
            cells.adjust(0, 0, 1, 0);
        floors.push_back(symbol == lift ? liftIn(cells, free) : platformIn(cells, free));
    });
    return floors;
}

} // namespace tilecade::adventure
