#include "adventure/adventure_content.h"

#include "adventure/symbols.h"

namespace tilecade {
namespace {

constexpr const char* adventurePack = ":/levels/adventure.json";

int winsAsATeam(const Attempt& attempt)
{
    return attempt.game.players() > 1 ? attempt.lastTick.of(EventType::Win) : 0;
}

} // namespace

QList<BuiltInPack> adventurePacks()
{
    return {
        {.path = adventurePack, .title = {QT_TRANSLATE_NOOP("Games", "Adventure")}, .position = 10},
        {.path = ":/levels/frost.json", .title = {QT_TRANSLATE_NOOP("Games", "Frost Peaks")}, .position = 11},
        {.path = ":/levels/clockworks.json",
         .title = {QT_TRANSLATE_NOOP("Games", "The Clockworks")},
         .position = 12}};
}

QList<EventSound> adventureSounds()
{
    return {
        {EventType::Pickup, Sound::Coin, platformer::coin},
        {EventType::Pickup, Sound::ExtraLife, adventure::extraLife},
        {EventType::Pickup, Sound::Jingle, adventure::keys[0]},
        {EventType::Pickup, Sound::Jingle, adventure::keys[1]},
        {EventType::Pickup, Sound::Jingle, adventure::keys[2]},
        {EventType::Pickup, Sound::PowerUp},
        {EventType::Jump, Sound::Spring},
        {EventType::Defeat, Sound::Flutter, adventure::flyer},
        {EventType::Defeat, Sound::Stomp},
        {EventType::Ride, Sound::Clank, adventure::movingPlatform},
        {EventType::Ride, Sound::Lift, adventure::lift},
        {EventType::Prick, Sound::Growl, adventure::spikedWalker},
        {EventType::Open, Sound::Unlock, adventure::locks[0]},
        {EventType::Open, Sound::Unlock, adventure::locks[1]},
        {EventType::Open, Sound::Unlock, adventure::locks[2]},
        {EventType::Open, Sound::Checkpoint, adventure::checkpoint},
        {EventType::Win, Sound::Fanfare},
    };
}

QList<Achievement> adventureAchievements()
{
    // clang-format off
    return {
        {"adventure.stomps", {QT_TRANSLATE_NOOP("Games", "Heavy Feet")},
         {QT_TRANSLATE_NOOP("Games", "Stomp 30 monsters.")},
         "badge-stomp", 30, Total{countEventsOf<EventType::Defeat, adventure::monster>}},
        {"adventure.team", {QT_TRANSLATE_NOOP("Games", "Better Together")},
         {QT_TRANSLATE_NOOP("Games", "Win a level with two players.")},
         "badge-team", 1, Total{winsAsATeam}},
        {"adventure.levels", {QT_TRANSLATE_NOOP("Games", "There and Back")},
         {QT_TRANSLATE_NOOP("Games", "Win every level of Adventure.")},
         "badge-quest", 8, winsIn(adventurePack)},
    };
    // clang-format on
}

} // namespace tilecade
