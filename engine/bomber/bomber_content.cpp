#include "bomber/bomber_content.h"

#include "bomber/symbols.h"

namespace tilecade {
namespace {

constexpr const char* bomberPack = ":/levels/bomber.json";
constexpr const char* battlePack = ":/levels/arenas.json";

int battlesWon(const Attempt& attempt)
{
    return attempt.game.isContest() ? attempt.lastTick.of(EventType::Win) : 0;
}

} // namespace

QList<BuiltInPack> bomberPacks()
{
    return {{.path = bomberPack, .title = {QT_TRANSLATE_NOOP("Games", "Bomber")}, .position = 20},
            {.path = battlePack, .title = {QT_TRANSLATE_NOOP("Games", "Bomber Battles")}, .position = 30}};
}

QList<EventSound> bomberSounds()
{
    return {
        {EventType::Pickup, Sound::ExtraLife, bomber::lifeBonus},
        {EventType::Pickup, Sound::PowerUp},
        {EventType::Place, Sound::Growl, bomber::dragon},
        {EventType::Win, Sound::March},
        {EventType::Land, Sound::Knock},
        {EventType::Throw, Sound::Stomp},
    };
}

QList<Achievement> bomberAchievements()
{
    // clang-format off
    return {
        {"bomber.dragons", {QT_TRANSLATE_NOOP("Games", "Dragon Slayer")},
         {QT_TRANSLATE_NOOP("Games", "Blow up 50 dragons.")},
         "badge-dragon", 50, Total{countEventsOf<EventType::Defeat, bomber::dragon>}},
        {"bomber.chain", {QT_TRANSLATE_NOOP("Games", "Chain Reaction")},
         {QT_TRANSLATE_NOOP("Games", "Set off three of your bombs at once.")},
         "badge-bomb", 3, Peak{countEvents<EventType::Blast>}},
        {"bomber.battle", {QT_TRANSLATE_NOOP("Games", "Last One Standing")},
         {QT_TRANSLATE_NOOP("Games", "Win a battle.")},
         "badge-shield", 1, Total{battlesWon}},
        {"bomber.levels", {QT_TRANSLATE_NOOP("Games", "The Last Door")},
         {QT_TRANSLATE_NOOP("Games", "Win every level of the Bomber campaign.")},
         "badge-door", 6, winsIn(bomberPack)},
    };
    // clang-format on
}

} // namespace tilecade
