#include "snake/snake_content.h"

#include "snake/snake_board.h"

#include <algorithm>

namespace tilecade {
namespace {

constexpr const char* snakePack = ":/levels/snake.json";

int kindsOfAppleIn(const EventCounts& events)
{
    return static_cast<int>(std::ranges::count_if(
        snake::appleSymbols, [&](Symbol apple) { return events.of(EventType::Pickup, apple) > 0; }));
}

/// Counting every Pickup would be wrong: a bug apple announces a second one where the head comes out.
int applesEaten(const Attempt& attempt)
{
    return kindsOfAppleIn(attempt.lastTick);
}

int kindsOfAppleEaten(const Attempt& attempt)
{
    return kindsOfAppleIn(attempt.soFar);
}

} // namespace

QList<BuiltInPack> snakePacks()
{
    return {{.path = snakePack,
             .title = {QT_TRANSLATE_NOOP("Games", "Snake")},
             .position = 40,
             .controlsHints = {{"Steer with the arrows and eat eight apples.",
                                QT_TRANSLATE_NOOP("Levels", "Steer with ↑ ← ↓ → and eat eight apples.")}}}};
}

QList<EventSound> snakeSounds()
{
    return {
        {EventType::Pickup, Sound::SourBite, snake::inverseApple},
        {EventType::Pickup, Sound::Rainbow, snake::rainbowApple},
        {EventType::Pickup, Sound::Warp, emptySymbol}, // Where a bug apple puts the head.
        {EventType::Pickup, Sound::Bite},
        {EventType::Death, Sound::Bump},
    };
}

QList<Achievement> snakeAchievements()
{
    // clang-format off
    return {
        {"snake.apples", {QT_TRANSLATE_NOOP("Games", "An Apple a Day")},
         {QT_TRANSLATE_NOOP("Games", "Eat 365 apples.")},
         "badge-apple", 365, Total{applesEaten}},
        {"snake.all-apples", {QT_TRANSLATE_NOOP("Games", "Fruit Salad")},
         {QT_TRANSLATE_NOOP("Games", "Eat all four kinds of apple in one round.")},
         "badge-salad", 4, Peak{kindsOfAppleEaten}},
        {"snake.score", {QT_TRANSLATE_NOOP("Games", "The Long Way")},
         {QT_TRANSLATE_NOOP("Games", "Score 40 in one round.")},
         "badge-snake", 40, Peak{roundScore}},
        {"snake.levels", {QT_TRANSLATE_NOOP("Games", "Snake Charmer")},
         {QT_TRANSLATE_NOOP("Games", "Win every Snake level that has a goal.")},
         "badge-crown", 8, winsIn(snakePack)},
    };
    // clang-format on
}

} // namespace tilecade
