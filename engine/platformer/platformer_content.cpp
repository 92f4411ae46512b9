#include "platformer/platformer_content.h"

#include "platformer/symbols.h"

namespace tilecade {
namespace {

constexpr const char* meadowPack = ":/levels/meadow.json";
constexpr const char* cavernPack = ":/levels/cavern.json";
constexpr const char* citadelPack = ":/levels/citadel.json";

} // namespace

QList<BuiltInPack> platformerPacks()
{
    return {{.path = meadowPack,
             .title = {QT_TRANSLATE_NOOP("Games", "Sunny Meadow")},
             .isCampaign = true,
             .position = 10,
             .controlsHints = {{"Run with ← → or A D. Jump with ↑, W or Space. Collect every coin!"}}},
            {.path = cavernPack,
             .title = {QT_TRANSLATE_NOOP("Games", "Ember Caverns")},
             .isCampaign = true,
             .position = 20},
            {.path = citadelPack,
             .title = {QT_TRANSLATE_NOOP("Games", "Sky Citadel")},
             .isCampaign = true,
             .position = 30}};
}

QList<Achievement> platformerAchievements()
{
    // clang-format off
    return {
        {"platformer.first-win", {QT_TRANSLATE_NOOP("Games", "Off the Mark")},
         {QT_TRANSLATE_NOOP("Games", "Win a level of the platformer.")},
         "badge-flag", 1, Total{countEvents<EventType::Win>}},
        {"platformer.coins", {QT_TRANSLATE_NOOP("Games", "Deep Pockets")},
         {QT_TRANSLATE_NOOP("Games", "Collect 500 coins.")},
         "badge-coins", 500, Total{countEventsOf<EventType::Pickup, platformer::coin>}},
        {"platformer.meadow", {QT_TRANSLATE_NOOP("Games", "Over the Hills")},
         {QT_TRANSLATE_NOOP("Games", "Win every level of Sunny Meadow.")},
         "badge-meadow", 8, winsIn(meadowPack)},
        {"platformer.cavern", {QT_TRANSLATE_NOOP("Games", "Out of the Fire")},
         {QT_TRANSLATE_NOOP("Games", "Win every level of Ember Caverns.")},
         "badge-cavern", 8, winsIn(cavernPack)},
        {"platformer.citadel", {QT_TRANSLATE_NOOP("Games", "Top of the World")},
         {QT_TRANSLATE_NOOP("Games", "Win every level of Sky Citadel.")},
         "badge-citadel", 8, winsIn(citadelPack)},
        {"platformer.gold", {QT_TRANSLATE_NOOP("Games", "Gold Rush")},
         {QT_TRANSLATE_NOOP("Games", "Win gold on 12 levels of the campaign.")},
         "medal-gold", 12, goldMedalsIn("platformer")},
    };
    // clang-format on
}

} // namespace tilecade
