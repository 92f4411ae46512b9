#pragma once

#include "achievements/achievement.h"
#include "storage/progress.h"

namespace tilecade {

/// Counts one attempt's events towards the achievements. It keeps them in memory until one is earned or
/// file() is called, so that play does not wait for the disk.
class AchievementTracker {
public:
    /// In a network game, `onlyPlayer` is the local one. Of the others' events only a win for the team
    /// counts.
    AchievementTracker(Progress& progress, const QString& game, std::optional<int> onlyPlayer = std::nullopt);

    /// After each tick of the attempt.
    void observe(const Game& game);
    /// Hands over what was counted since the last time. A won run must be in the records by now.
    void file();

private:
    struct Tracked {
        const Achievement* achievement;
        AchievementGain unfiled;
    };

    Progress* m_progress;
    std::optional<int> m_onlyPlayer;
    QList<Tracked> m_tracked;
    EventCounts m_attempt;
    bool m_hasUnfiledWin = false;
};

/// Brings the achievements that are counted from records up to date.
void creditRecords(Progress& progress);

} // namespace tilecade
