#include "blocks/blocks_content.h"

namespace tilecade {
namespace {

constexpr const char* blocksPack = ":/levels/blocks.json";

/// A line announces a Clear for each of its cells.
int linesCleared(const Attempt& attempt)
{
    return attempt.lastTick.of(EventType::Clear) / attempt.game.board().height();
}

} // namespace

QList<BuiltInPack> blocksPacks()
{
    return {{.path = blocksPack, .title = {QT_TRANSLATE_NOOP("Games", "Blocks")}, .position = 50}};
}

QList<EventSound> blocksSounds()
{
    return {
        {EventType::Land, Sound::Knock},
        {EventType::Death, Sound::Topple},
        {EventType::Win, Sound::Chimes},
    };
}

QList<Achievement> blocksAchievements()
{
    // clang-format off
    return {
        {"blocks.lines", {QT_TRANSLATE_NOOP("Games", "Clean Sweep")},
         {QT_TRANSLATE_NOOP("Games", "Clear 100 lines.")},
         "badge-lines", 100, Total{linesCleared}},
        {"blocks.four-lines", {QT_TRANSLATE_NOOP("Games", "Four at a Blow")},
         {QT_TRANSLATE_NOOP("Games", "Clear four lines with one figure.")},
         "badge-bolt", 4, Peak{linesCleared}},
        {"blocks.score", {QT_TRANSLATE_NOOP("Games", "Steady Hands")},
         {QT_TRANSLATE_NOOP("Games", "Clear 25 lines in one round.")},
         "badge-stack", 25, Peak{roundScore}},
        {"blocks.levels", {QT_TRANSLATE_NOOP("Games", "Perfect Fit")},
         {QT_TRANSLATE_NOOP("Games", "Win every Blocks level that has a goal.")},
         "badge-crown", 5, winsIn(blocksPack)},
    };
    // clang-format on
}

} // namespace tilecade
