#include "repair/edit_plan.h"

#include <algorithm>

namespace tilecade::repairs {
namespace {

class RepairTitles {
    Q_DECLARE_TR_FUNCTIONS(Repairs)

public:
    static QString of(Purpose purpose, int cells)
    {
        const bool isOne = cells == 1;
        switch (purpose) {
        case Purpose::SteppingStone: return isOne ? tr("Add a stepping stone") : tr("Add stepping stones");
        case Purpose::FloorUnderStart: return tr("Put a floor under the start");
        case Purpose::ShorterLake: return tr("Shorten the lake");
        case Purpose::LongerLedge: return tr("Lengthen the ledge");
        case Purpose::Step: return isOne ? tr("Add a step") : tr("Add steps");
        case Purpose::LedgeUnderGoal: return tr("Add a ledge under the coin");
        case Purpose::KickBlock: return tr("Add a wall to kick off");
        case Purpose::WayBack: return tr("Add a way back up");
        case Purpose::OpenRoof: return tr("Open the roof");
        case Purpose::OpenFloor: return tr("Open the floor");
        case Purpose::LowerWall: return tr("Lower the wall");
        case Purpose::Doorway: return tr("Open a doorway");
        case Purpose::NoGate: return tr("Open the gate");
        case Purpose::NoLock: return tr("Clear the locked way");
        case Purpose::NoSpikes: return tr("Remove the spikes");
        case Purpose::NoCannon: return isOne ? tr("Remove a cannon") : tr("Remove cannons");
        case Purpose::NoLava: return tr("Remove the lava");
        case Purpose::NoFireball: return isOne ? tr("Remove a fireball") : tr("Remove fireballs");
        case Purpose::NoMonster: return isOne ? tr("Remove a monster") : tr("Remove monsters");
        }
        return {};
    }
};

/// The first cell from this one on that is not changed.
QPoint pastChanges(QPoint cell, QPoint step, const QList<Change>& all)
{
    while (std::ranges::find(all, cell, &Change::cell) != all.end())
        cell += step;
    return cell;
}

Purpose purposeOfBuilding(Change change, const QList<Change>& all, const Terrain& terrain)
{
    constexpr int highestStep = 6;
    const bool joinsFloor = std::ranges::any_of(std::array{left, right}, [&](QPoint step) {
        return terrain.canStandIn(pastChanges(change.cell, step, all) + up);
    });
    if (terrain.at(change.cell) == CellRole::Lava && !terrain.hasSpikesAt(change.cell))
        return joinsFloor ? Purpose::ShorterLake : Purpose::SteppingStone;
    if (joinsFloor)
        return Purpose::LongerLedge;
    if (change.kind == EditKind::KickBlock)
        return Purpose::KickBlock;
    QPoint ground = change.cell;
    while (terrain.isFree(ground) && !terrain.isFloor(ground) && ground.y() < change.cell.y() + highestStep)
        ground += down;
    return terrain.isFloor(ground) ? Purpose::Step : Purpose::SteppingStone;
}

Purpose purposeOfClearing(Change change, const QList<Change>& all, const Terrain& terrain)
{
    if (terrain.at(change.cell) == CellRole::Gate)
        return Purpose::NoGate;
    if (terrain.at(change.cell) == CellRole::Lock)
        return Purpose::NoLock;
    if (terrain.at(change.cell) == CellRole::Lava)
        return terrain.hasSpikesAt(change.cell) ? Purpose::NoSpikes : Purpose::NoLava;
    const bool isOpenAbove = !terrain.isSolid(pastChanges(change.cell, up, all));
    const bool isOpenBelow = !terrain.isSolid(pastChanges(change.cell, down, all));
    if (change.kind == EditKind::Floor && isOpenBelow)
        return Purpose::OpenFloor;
    if (change.kind == EditKind::Roof || isOpenBelow)
        return Purpose::OpenRoof;
    return isOpenAbove ? Purpose::LowerWall : Purpose::Doorway;
}

} // namespace

Purpose purposeOf(Change change, const QList<Change>& all, const Terrain& terrain)
{
    return change.builds() ? purposeOfBuilding(change, all, terrain)
                           : purposeOfClearing(change, all, terrain);
}

Plan removalOf(const QList<QPoint>& hazards, const Terrain& terrain)
{
    Plan plan;
    for (const QPoint cell : hazards) {
        if (terrain.at(cell) == CellRole::Cannon)
            plan.append({{cell}, Purpose::NoCannon});
        else
            plan.append(
                {{cell}, terrain.at(cell) == CellRole::Monster ? Purpose::NoMonster : Purpose::NoFireball});
    }
    return plan;
}

Repair repairOf(const Plan& plan)
{
    Repair repair;
    QStringList titles;
    for (const PlannedEdit& planned : plan) {
        repair.edits.append(planned.edit);
        const auto cells = static_cast<int>(std::ranges::count(plan, planned.purpose, &PlannedEdit::purpose));
        titles.append(RepairTitles::of(planned.purpose, cells));
    }
    titles.removeDuplicates();
    repair.title = titles.join(u" + ");
    return repair;
}

} // namespace tilecade::repairs
