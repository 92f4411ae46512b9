#include "achievements/achievement_tracker.h"

#include "contract/registry.h"
#include "storage/library.h"

namespace tilecade {
namespace {

PackRecord recordOf(const ListedPack& pack, const Progress& progress)
{
    return {pack.path, pack.levels.value(0).game(), pack.levelsWon(progress), pack.goldMedals(progress)};
}

QList<AchievementGain> gainsFromRecords(const Progress& progress)
{
    static Library library({});
    QList<PackRecord> records;
    for (const BuiltInPack& pack : builtInPacks())
        records.append(recordOf(library.pack(pack.path), progress));
    QList<AchievementGain> gains;
    for (const Achievement& achievement : achievements()) {
        if (const auto* rule = std::get_if<FromRecords>(&achievement.rule))
            gains.append({achievement.id, achievement.goal, 0, rule->count(records)});
    }
    return gains;
}

} // namespace

AchievementTracker::AchievementTracker(Progress& progress, const QString& game, std::optional<int> onlyPlayer)
    : m_progress(&progress), m_onlyPlayer(onlyPlayer)
{
    for (const Achievement& achievement : achievements()) {
        if (achievement.game.isEmpty() || achievement.game == game)
            m_tracked.append({&achievement, {achievement.id, achievement.goal}});
    }
}

void AchievementTracker::observe(const Game& game)
{
    EventCounts tick;
    for (const Event& event : game.events()) {
        if (event.player == m_onlyPlayer.value_or(event.player) ||
            (event.type == EventType::Win && !game.isContest())) {
            tick.add({&event, 1});
            m_attempt.add({&event, 1});
        }
    }
    if (tick.isEmpty())
        return;
    m_hasUnfiledWin = m_hasUnfiledWin || game.status() == Status::Won;
    const Attempt attempt{game, tick, m_attempt};
    bool hasEarned = false;
    for (auto& [achievement, gain] : m_tracked) {
        if (const auto* total = std::get_if<Total>(&achievement->rule))
            gain.added += total->measure(attempt);
        else if (const auto* peak = std::get_if<Peak>(&achievement->rule))
            gain.reached = std::max(gain.reached, peak->measure(attempt));
        const AchievementRecord record = m_progress->achievement(gain.id);
        hasEarned = hasEarned || (!record.earned && gain.countAfter(record.count) >= gain.goal);
    }
    if (hasEarned && game.status() == Status::Playing) // An attempt that has ended is about to be filed.
        file();
}

void AchievementTracker::file()
{
    QList<AchievementGain> gains;
    for (Tracked& tracked : m_tracked)
        gains.append(std::exchange(tracked.unfiled, {tracked.unfiled.id, tracked.unfiled.goal}));
    if (std::exchange(m_hasUnfiledWin, false))
        gains += gainsFromRecords(*m_progress);
    m_progress->addGains(gains);
}

void creditRecords(Progress& progress)
{
    progress.addGains(gainsFromRecords(progress));
}

} // namespace tilecade
