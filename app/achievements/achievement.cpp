#include "achievements/achievement.h"

#include "adventure/symbols.h"
#include "bomber/symbols.h"
#include "platformer/symbols.h"
#include "snake/snake_board.h"
#include "storage/library.h"
#include "storage/medal.h"

#include <QSet>

#include <algorithm>

namespace tilecade {
namespace {

template <EventType Type>
int countEvents(const Moment& moment)
{
    return moment.tick.of(Type);
}

template <EventType Type, Symbol Subject>
int countEventsOf(const Moment& moment)
{
    return moment.tick.of(Type, Subject);
}

int roundScore(const Moment& moment)
{
    return moment.game.score();
}

int kindsOfAppleIn(const EventCounts& events)
{
    return static_cast<int>(std::ranges::count_if(
        snake::appleSymbols, [&](Symbol apple) { return events.of(EventType::Pickup, apple) > 0; }));
}

/// Not every Pickup: a bug apple announces a second one where the head comes out.
int applesEaten(const Moment& moment)
{
    return kindsOfAppleIn(moment.tick);
}

int kindsOfAppleEaten(const Moment& moment)
{
    return kindsOfAppleIn(moment.attempt);
}

/// Each cell of a line is announced.
int linesCleared(const Moment& moment)
{
    return moment.tick.of(EventType::Clear) / moment.game.board().height();
}

int battlesWon(const Moment& moment)
{
    return moment.game.isContest() ? moment.tick.of(EventType::Win) : 0;
}

int winsAsATeam(const Moment& moment)
{
    return moment.game.players() > 1 ? moment.tick.of(EventType::Win) : 0;
}

FromRecords winsIn(const QString& packPath)
{
    return {[packPath](Library& library, const Progress& progress) {
        return library.pack(packPath).levelsWon(progress);
    }};
}

int campaignGoldMedals(Library& library, const Progress& progress)
{
    int gold = 0;
    for (const QString& path : Library::builtInPaths()) {
        const ListedPack pack = library.pack(path);
        for (int index = 0; index < pack.levels.size(); ++index) {
            const std::optional<int> best = progress.record(pack.ids[index]).bestTicks;
            gold += best && medalFor(pack.levels[index], *best) == Medal::Gold ? 1 : 0;
        }
    }
    return gold;
}

int gamesWon(Library& library, const Progress& progress)
{
    QSet<QString> games;
    for (const QString& path : Library::builtInPaths() + Library::arcadePaths()) {
        if (const ListedPack pack = library.pack(path); pack.levelsWon(progress) > 0)
            games.insert(pack.levels.first().game());
    }
    return static_cast<int>(games.size());
}

// clang-format off
const QList<Achievement> achievementTable{
    {"platformer.first-win", "platformer", {QT_TRANSLATE_NOOP("Games", "Off the Mark")},
     {QT_TRANSLATE_NOOP("Games", "Win a level of the platformer.")},
     "badge-flag", 1, Total{countEvents<EventType::Win>}},
    {"platformer.coins", "platformer", {QT_TRANSLATE_NOOP("Games", "Deep Pockets")},
     {QT_TRANSLATE_NOOP("Games", "Collect 500 coins.")},
     "badge-coins", 500, Total{countEventsOf<EventType::Pickup, platformer::coin>}},
    {"platformer.meadow", "platformer", {QT_TRANSLATE_NOOP("Games", "Over the Hills")},
     {QT_TRANSLATE_NOOP("Games", "Win every level of Sunny Meadow.")},
     "badge-meadow", 8, winsIn(":/levels/meadow.json")},
    {"platformer.cavern", "platformer", {QT_TRANSLATE_NOOP("Games", "Out of the Fire")},
     {QT_TRANSLATE_NOOP("Games", "Win every level of Ember Caverns.")},
     "badge-cavern", 8, winsIn(":/levels/cavern.json")},
    {"platformer.citadel", "platformer", {QT_TRANSLATE_NOOP("Games", "Top of the World")},
     {QT_TRANSLATE_NOOP("Games", "Win every level of Sky Citadel.")},
     "badge-citadel", 8, winsIn(":/levels/citadel.json")},
    {"platformer.gold", "platformer", {QT_TRANSLATE_NOOP("Games", "Gold Rush")},
     {QT_TRANSLATE_NOOP("Games", "Win gold on 12 levels of the campaign.")},
     "medal-gold", 12, FromRecords{campaignGoldMedals}},

    {"snake.apples", "snake", {QT_TRANSLATE_NOOP("Games", "An Apple a Day")},
     {QT_TRANSLATE_NOOP("Games", "Eat 365 apples.")},
     "badge-apple", 365, Total{applesEaten}},
    {"snake.all-apples", "snake", {QT_TRANSLATE_NOOP("Games", "Fruit Salad")},
     {QT_TRANSLATE_NOOP("Games", "Eat all four kinds of apple in one round.")},
     "badge-salad", 4, Peak{kindsOfAppleEaten}},
    {"snake.score", "snake", {QT_TRANSLATE_NOOP("Games", "The Long Way")},
     {QT_TRANSLATE_NOOP("Games", "Score 40 in one round.")},
     "badge-snake", 40, Peak{roundScore}},
    {"snake.levels", "snake", {QT_TRANSLATE_NOOP("Games", "Snake Charmer")},
     {QT_TRANSLATE_NOOP("Games", "Win every Snake level that has a goal.")},
     "badge-crown", 8, winsIn(":/levels/snake.json")},

    {"blocks.lines", "blocks", {QT_TRANSLATE_NOOP("Games", "Clean Sweep")},
     {QT_TRANSLATE_NOOP("Games", "Clear 100 lines.")},
     "badge-lines", 100, Total{linesCleared}},
    {"blocks.four-lines", "blocks", {QT_TRANSLATE_NOOP("Games", "Four at a Blow")},
     {QT_TRANSLATE_NOOP("Games", "Clear four lines with one figure.")},
     "badge-bolt", 4, Peak{linesCleared}},
    {"blocks.score", "blocks", {QT_TRANSLATE_NOOP("Games", "Steady Hands")},
     {QT_TRANSLATE_NOOP("Games", "Clear 25 lines in one round.")},
     "badge-stack", 25, Peak{roundScore}},
    {"blocks.levels", "blocks", {QT_TRANSLATE_NOOP("Games", "Perfect Fit")},
     {QT_TRANSLATE_NOOP("Games", "Win every Blocks level that has a goal.")},
     "badge-crown", 5, winsIn(":/levels/blocks.json")},

    {"bomber.dragons", "bomber", {QT_TRANSLATE_NOOP("Games", "Dragon Slayer")},
     {QT_TRANSLATE_NOOP("Games", "Blow up 50 dragons.")},
     "badge-dragon", 50, Total{countEventsOf<EventType::Defeat, bomber::dragon>}},
    {"bomber.chain", "bomber", {QT_TRANSLATE_NOOP("Games", "Chain Reaction")},
     {QT_TRANSLATE_NOOP("Games", "Set off three of your bombs at once.")},
     "badge-bomb", 3, Peak{countEvents<EventType::Blast>}},
    {"bomber.battle", "bomber", {QT_TRANSLATE_NOOP("Games", "Last One Standing")},
     {QT_TRANSLATE_NOOP("Games", "Win a battle.")},
     "badge-shield", 1, Total{battlesWon}},
    {"bomber.levels", "bomber", {QT_TRANSLATE_NOOP("Games", "The Last Door")},
     {QT_TRANSLATE_NOOP("Games", "Win every level of the Bomber campaign.")},
     "badge-door", 6, winsIn(":/levels/bomber.json")},

    {"adventure.stomps", "adventure", {QT_TRANSLATE_NOOP("Games", "Heavy Feet")},
     {QT_TRANSLATE_NOOP("Games", "Stomp 30 monsters.")},
     "badge-stomp", 30, Total{countEventsOf<EventType::Defeat, adventure::monster>}},
    {"adventure.team", "adventure", {QT_TRANSLATE_NOOP("Games", "Better Together")},
     {QT_TRANSLATE_NOOP("Games", "Win a level with two players.")},
     "badge-team", 1, Total{winsAsATeam}},
    {"adventure.levels", "adventure", {QT_TRANSLATE_NOOP("Games", "There and Back")},
     {QT_TRANSLATE_NOOP("Games", "Win every level of Adventure.")},
     "badge-quest", 8, winsIn(":/levels/adventure.json")},

    {"any.wins", "", {QT_TRANSLATE_NOOP("Games", "Winning Habit")},
     {QT_TRANSLATE_NOOP("Games", "Win 50 times.")},
     "trophy", 50, Total{countEvents<EventType::Win>}},
    {"any.losses", "", {QT_TRANSLATE_NOOP("Games", "Never Give Up")},
     {QT_TRANSLATE_NOOP("Games", "Lose 100 times, and keep playing.")},
     "badge-heart", 100, Total{countEvents<EventType::Death>}},
    {"any.games", "", {QT_TRANSLATE_NOOP("Games", "All-Rounder")},
     {QT_TRANSLATE_NOOP("Games", "Win a built-in level in three different games.")},
     "badge-star", 3, FromRecords{gamesWon}},
};
// clang-format on

} // namespace

const QList<Achievement>& achievements()
{
    return achievementTable;
}

const Achievement* findAchievement(const QString& id)
{
    const auto found = std::ranges::find(achievements(), id, &Achievement::id);
    return found == achievements().end() ? nullptr : &*found;
}

} // namespace tilecade
