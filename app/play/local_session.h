#pragma once

#include "achievements/achievement_tracker.h"
#include "contract/resolved_level.h"
#include "play/playback.h"
#include "play/session.h"
#include "storage/progress.h"

namespace tilecade {

/// Everything that happens at one level on this computer: attempt after attempt, the ghost, and replays
/// watched in between.
class LocalSession final : public Session {
public:
    /// Without `progress` nothing is recorded or earned, as in a test-play. Fails if the level has an error.
    static Result<LocalSession> start(const LevelSchema& level, Progress* progress,
                                      const QString& playerName = {}, int players = 1,
                                      const std::optional<Replay>& makerRun = std::nullopt);

    const LevelSchema& level() const override { return m_attempt.replay().level; }
    const GameKind& kind() const override { return m_level.kind(); }
    /// The replay being watched, or else the attempt.
    const Run& run() const { return m_watched ? m_watched->run() : m_attempt; }
    const Game& game() const override { return run().game(); }
    /// The best run or the maker's, whichever is faster, at the attempt's tick. Null while watching, until it
    /// has caught up, and once it has ended.
    const Game* ghost() const override;
    bool canHaveGhost() const { return kind().traits.seed == PlayTraits::Seed::Fixed; }

    const std::optional<Replay>& makerRun() const { return m_makerRun; }

    std::optional<int> deaths() const override;
    int ticks() const override { return std::min(game().tick(), run().replay().ticks()); }
    /// The attempt was taken over from a replay, and sets no record and earns nothing.
    bool isAssisted() const { return m_isAssisted; }
    bool isNewBest() const { return m_isNewBest; }
    /// The last attempt that was filed, in a game for points.
    const std::optional<HighScore>& lastScore() const { return m_lastScore; }
    /// The last few attempts in which something happened, oldest first.
    const QList<Replay>& history() const { return m_history; }

    /// One tick of the replay, or of the attempt with these buttons.
    std::span<const Event> step(const Inputs& inputs) override;
    bool isMoving() const override { return !isSeeking(); }
    bool canPause() const override { return true; }
    void restart();
    /// Files an attempt that is left unfinished.
    void endAttempt();

    bool isWatching() const override { return m_watched != nullptr; }
    Result<> watch(const Replay& replay);
    /// In the replay being watched; a long one ends later.
    void seek(int tick);
    /// The replay being watched, or null.
    Playback* playback() const { return m_watched.get(); }
    bool isSeeking() const { return m_watched && m_watched->isSeeking(); }
    /// Back to the attempt, where it was left.
    void stopWatching() { m_watched.reset(); }
    /// The replay up to this moment becomes the attempt. Each player after the first goes on as recorded
    /// until they press a button.
    void takeOver();

private:
    LocalSession(ResolvedLevel level, Run attempt, Progress* progress, QString playerName,
                 std::optional<Replay> makerRun);

    /// Checks its level only if that is not the one in hand.
    Result<Run> runOf(const Replay& replay) const;
    void play(const Inputs& inputs);
    void stepGhost();
    void beginAttempt(Run attempt, bool isAssisted);
    void fileRun();
    void loadGhost();
    Inputs withRecordedPartners(Inputs inputs);

    ResolvedLevel m_level;
    Progress* m_progress;
    QString m_playerName;
    std::optional<Replay> m_makerRun;
    std::optional<HighScore> m_lastScore;
    Run m_attempt;
    /// How many sat down to play; a replay that is taken over may have fewer.
    int m_players;
    /// By player, the recordings that are still followed after a take-over.
    std::map<int, InputScript> m_recordedPartners;
    std::unique_ptr<Playback> m_watched;
    std::unique_ptr<Playback> m_ghost;
    /// None unless the attempt can earn something.
    std::optional<AchievementTracker> m_tracker;
    QList<Replay> m_history;
    int m_deaths = 0;
    bool m_isAssisted = false;
    bool m_isNewBest = false;
    /// The attempt has something that is not filed yet.
    bool m_isWorthKeeping = false;
};

} // namespace tilecade
