#include "adventure/drift.h"

#include "adventure/tiles.h"

namespace tilecade::adventure {
namespace {

/// The cell that bears the player: the one under the middle, or else the one under an edge.
std::optional<QPoint> groundUnder(const Box& box, const Surroundings& around)
{
    if (box.bottom() % unitsPerCell != 0)
        return std::nullopt;
    const QRect cells = box.cells();
    for (const int column : {box.feet().x(), cells.left(), cells.right()}) {
        if (const QPoint cell(column, cells.bottom() + 1); around.isFloor(cell))
            return cell;
    }
    return std::nullopt;
}

} // namespace

Drift driftOf(const Body& body, const Surroundings& around)
{
    const Box& box = body.box();
    const std::optional<QPoint> ground = body.isGrounded() ? groundUnder(box, around) : std::nullopt;
    Drift drift;
    if (ground && tileOf(around.rows.at(*ground)).conveyorSpeed != 0)
        drift = {around.rows.at(*ground), {tileOf(around.rows.at(*ground)).conveyorSpeed, 0}};
    if (!around.movingFloors)
        return drift;

    const bool isMiddleOnGround = ground && ground->x() == box.feet().x();
    const Box soles{box.x, box.bottom(), box.width, feel::movingFloorSpeed};
    around.movingFloors->forEachIn(soles, around.tick - 1, [&](int index, const Box& before) {
        const Shuttle& floor = (*around.movingFloors)[index];
        const Box now = floor.boxAt(around.tick);
        const QPoint by(now.x - before.x, now.y - box.bottom());
        const bool isLifted = before.y >= box.bottom() && by.y() < 0;
        const bool isRidden = before.y == box.bottom() && body.isGrounded() && !isMiddleOnGround;
        if (isLifted ? by.y() < drift.by.y() : isRidden && drift.carrier == emptySymbol)
            drift = {floor.symbol, by};
    });
    return drift;
}

QPoint driftAbove(const Box& lower, QPoint lowerDrift, const Box& upper, QPoint upperDrift)
{
    const int gap = lower.y - upper.bottom();
    if (gap < 0 || !lower.overlapsColumnsOf(upper))
        return upperDrift;
    if (gap == 0 && upperDrift.isNull())
        return lowerDrift;
    return {upperDrift.x(), std::min(upperDrift.y(), lowerDrift.y() + gap)};
}

} // namespace tilecade::adventure
