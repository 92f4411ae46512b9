#pragma once

#include "adventure/adventure_game.h"

namespace tilecade::adventure {

/// Finds out, on the game itself, whether a player who appears in a cell can stay alive for a while. It sees
/// what FallSearch does not: spikes, crumbling blocks, moving floors and all that attacks.
class SurvivalSearch {
public:
    /// The level must have no errors.
    explicit SurvivalSearch(const LevelSchema& level);

    /// True only if every run that it can tell apart ends in a death. All calls share an amount of work; once
    /// that is spent they are false.
    bool isDeadlyToStart(QPoint cell, int form);
    /// The same after a death, with the moment of safety that follows it.
    bool isDeadlyToReturn(QPoint cell, int form);

private:
    bool isDeadly(const AdventureGame& start);

    ActorTimeline m_timeline;
    AdventureGame m_game;
    qint64 m_ticksLeft;
};

} // namespace tilecade::adventure
