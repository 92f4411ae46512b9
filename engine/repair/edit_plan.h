#pragma once

#include "repair/jump_graph.h"

namespace tilecade::repairs {

/// What an edit is to a designer.
enum class Purpose {
    FloorUnderStart,
    SteppingStone,
    ShorterLake,
    LongerLedge,
    Step,
    LedgeUnderGoal,
    KickBlock,
    WayBack,
    OpenRoof,
    OpenFloor,
    LowerWall,
    Doorway,
    NoGate,
    NoLock,
    NoLava,
    NoSpikes,
    NoFireball,
    NoMonster,
    NoCannon,
};

struct PlannedEdit {
    CellEdit edit;
    Purpose purpose = Purpose::SteppingStone;
};

using Plan = QList<PlannedEdit>;

/// What a change is, going by the cells around it and the other changes that are made with it.
Purpose purposeOf(Change change, const QList<Change>& all, const Terrain& terrain);

/// Takes out each of these fireballs and monsters.
Plan removalOf(const QList<QPoint>& hazards, const Terrain& terrain);

/// With its edits and its title, but no route.
Repair repairOf(const Plan& plan);

} // namespace tilecade::repairs
