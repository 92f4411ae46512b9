#include "adventure/launchers.h"

#include "adventure/feel.h"
#include "adventure/forms.h"
#include "adventure/monsters.h"
#include "adventure/moving_floors.h"
#include "adventure/piece_layout.h"
#include "adventure/symbols.h"

namespace tilecade::adventure {
namespace {

constexpr int tallestPlayer =
    toUnits(std::ranges::max(forms, {}, [](const Form& form) { return form.size.y; }).size.y);

/// Where the feet of a player are who overlaps a box.
Box feetAround(Box box)
{
    box.height += tallestPlayer;
    return box;
}

} // namespace

Launchers::Launchers(const SymbolGrid& rows)
{
    using enum Launcher::Kind;
    for (const QPoint cell : rows.findAll(spring))
        m_all.push_back({Spring, feetAround(Box::standingIn(cell, feel::springSize))});
    for (const auto& [one, other] : TeleporterPairs(rows).all()) {
        m_all.push_back({Teleporter, feetAround(Box::ofCells({one, one})), other});
        m_all.push_back({Teleporter, feetAround(Box::ofCells({other, other})), one});
    }
    for (const Shuttle& floor : Shuttles(findMovingFloors(rows)).onePerLane()) {
        if (const Lane& lane = floor.lane; floor.symbol == lift)
            m_all.push_back({Lift, {lane.box.x, lane.box.y, lane.box.width, lane.length + 1}});
    }
    const Monsters monsters(rows);
    for (const Monsters::Patrol& patrol : monsters.patrols()) {
        if (const Box track = Box::ofCells(patrol.cells); patrol.symbol == flyer) {
            m_all.push_back({Flyer,
                             {track.x, track.bottom() - toUnits(monsterSize.y), track.width,
                              feel::stompDepth + feel::fastestFall + feel::movingFloorSpeed + 1}});
        }
    }
    std::vector<QRect> areas;
    areas.reserve(m_all.size());
    for (const Launcher& launcher : m_all)
        areas.push_back(launcher.trigger.cells());
    m_index = AreaIndex(areas);
}

} // namespace tilecade::adventure
