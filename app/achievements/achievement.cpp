#include "achievements/achievement.h"

#include "contract/registry.h"

#include <QSet>

#include <algorithm>

namespace tilecade {
namespace {

int gamesWon(const QList<PackRecord>& packs)
{
    QSet<QString> games;
    for (const PackRecord& pack : packs) {
        if (pack.levelsWon > 0)
            games.insert(pack.game);
    }
    return static_cast<int>(games.size());
}

QList<Achievement> achievementsForAllGames()
{
    // clang-format off
    return {
        {"any.wins", {QT_TRANSLATE_NOOP("Games", "Winning Habit")},
         {QT_TRANSLATE_NOOP("Games", "Win 50 times.")},
         "trophy", 50, Total{countEvents<EventType::Win>}},
        {"any.losses", {QT_TRANSLATE_NOOP("Games", "Never Give Up")},
         {QT_TRANSLATE_NOOP("Games", "Lose 100 times, and keep playing.")},
         "badge-heart", 100, Total{countEvents<EventType::Death>}},
        {"any.games", {QT_TRANSLATE_NOOP("Games", "All-Rounder")},
         {QT_TRANSLATE_NOOP("Games", "Win a built-in level in three different games.")},
         "badge-star", 3, FromRecords{gamesWon}},
    };
    // clang-format on
}

QList<Achievement> collectAchievements()
{
    QList<Achievement> all;
    for (const GameKind* kind : gameKinds()) {
        for (Achievement achievement : kind->achievements) {
            achievement.game = kind->id;
            all.append(achievement);
        }
    }
    return all + achievementsForAllGames();
}

} // namespace

const QList<Achievement>& achievements()
{
    static const QList<Achievement> all = collectAchievements();
    return all;
}

const Achievement* findAchievement(const QString& id)
{
    const auto found = std::ranges::find(achievements(), id, &Achievement::id);
    return found == achievements().end() ? nullptr : &*found;
}

} // namespace tilecade
