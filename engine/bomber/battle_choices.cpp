#include "bomber/battle_choices.h"

#include "bomber/bomber_options.h"

#include <algorithm>
#include <array>

namespace tilecade {

namespace {

/// Around the level's own.
void setBotSpeed(LevelSchema& level, int answer)
{
    const int usual = bomber::options::botStepMs.in(level);
    if (answer != 1)
        bomber::options::botStepMs.set(level, std::clamp(usual * (answer == 0 ? 5 : 2) / 3, 100, 5000));
}

void setRounds(LevelSchema& level, int answer)
{
    if (answer > 0 || bomber::options::roundsToWin.isSetIn(level))
        bomber::options::roundsToWin.set(level, std::array{1, 2, 3, 5}.at(answer));
}

void setRoundClock(LevelSchema& level, int answer)
{
    if (answer > 0 || bomber::options::roundSeconds.isSetIn(level))
        bomber::options::roundSeconds.set(level, std::array{0, 60, 90, 180}.at(answer));
}

} // namespace

QList<BattleChoice> bomberBattleChoices()
{
    // clang-format off
    return {
        {"botSpeed", {QT_TRANSLATE_NOOP("Games", "Bot speed")},
         {{QT_TRANSLATE_NOOP("Games", "Slow")}, {QT_TRANSLATE_NOOP("Games", "Normal")},
          {QT_TRANSLATE_NOOP("Games", "Fast")}}, 1, setBotSpeed},
        {"rounds", {QT_TRANSLATE_NOOP("Games", "Match")},
         {{QT_TRANSLATE_NOOP("Games", "One round")}, {QT_TRANSLATE_NOOP("Games", "First to 2")},
          {QT_TRANSLATE_NOOP("Games", "First to 3")}, {QT_TRANSLATE_NOOP("Games", "First to 5")}}, 2, setRounds},
        {"roundClock", {QT_TRANSLATE_NOOP("Games", "Sudden death")},
         {{QT_TRANSLATE_NOOP("Games", "Never")}, {QT_TRANSLATE_NOOP("Games", "After 1:00")},
          {QT_TRANSLATE_NOOP("Games", "After 1:30")}, {QT_TRANSLATE_NOOP("Games", "After 3:00")}}, 2, setRoundClock},
    };
    // clang-format on
}

} // namespace tilecade
