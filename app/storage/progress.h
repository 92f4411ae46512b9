#pragma once

#include "replay/replay.h"
#include "storage/medal.h"
#include "storage/user_folders.h"

#include <QDateTime>
#include <QObject>

class QLockFile;

namespace tilecade {

struct HighScore {
    int score = 0;
    int ticks = 0;
    QString name = {};
    QDateTime when = {};

    bool operator==(const HighScore&) const = default;
};

struct LevelRecord {
    std::optional<int> bestTicks;
    int wins = 0;
    int deaths = 0;
    /// The best first.
    QList<HighScore> scores = {};
    /// The best that was earned, under the par of its day. See medalHeld().
    std::optional<Medal> medal = std::nullopt;
};

/// The best scores in all the levels of a game.
struct GameRecord {
    std::optional<HighScore> best;
    std::optional<HighScore> bestInFreePlay;
};

/// Its scores count as free play, whatever its options.
bool isGeneratedAndEndless(const LevelSchema& level);

struct AchievementRecord {
    int count = 0;
    std::optional<QDateTime> earned = std::nullopt;
};

/// A step towards an achievement, told so that it can be applied to whatever count another copy has left.
struct AchievementGain {
    QString id;
    int goal = 1;
    int added = 0;
    /// The count is at least this.
    int reached = 0;

    /// It stops at the goal.
    int countAfter(int count) const
    {
        return std::min(goal, std::max(std::min(count, goal) + added, reached));
    }
};

/// Where Continue goes.
struct Bookmark {
    QString packPath;
    /// The level is looked for by its content first, and by its place if that has changed.
    QString levelId;
    int index = 0;
};

enum class StoredRun { Best, Last };

/// Achievements, and records and replays filed by each level's contentId(). Every change reads the file anew
/// under a lock, so running copies add to each other's progress.
class Progress : public QObject {
    Q_OBJECT

public:
    explicit Progress(UserFolders folders, QObject* parent = nullptr);

    const UserFolders& folders() const { return m_folders; }
    void reload();

    LevelRecord record(const QString& levelId) const;
    GameRecord gameRecord(const QString& game) const;
    AchievementRecord achievement(const QString& id) const;
    std::optional<Bookmark> bookmark() const;
    bool hasRun(const QString& levelId, StoredRun which) const;
    /// Played on the level given, which may since have got a new name or look.
    Result<Replay> run(const LevelSchema& level, StoredRun which) const;

    void setBookmark(const Bookmark& bookmark);
    /// Counts a run that was won, lost or left. True if it is a new best: the fastest win or the highest
    /// score.
    bool addRun(const Replay& run, Status end, const std::optional<HighScore>& score = std::nullopt);
    /// Keeps a run that sets no record for "last run".
    void keepAsLast(const Replay& run);
    /// Writes nothing unless one of them changes something.
    void addGains(QList<AchievementGain> gains);

signals:
    void achievementEarned(const QString& id);
    /// Something could not be read or written. Play goes on with what is in memory.
    void trouble(const QString& message);

private:
    using Change = std::function<void(QJsonObject&)>;

    void apply(const Change& change);
    static QString whyNotLocked(const QLockFile& lock);
    bool readLocked();
    bool mayReplaceBest(const Replay& run, Status end, const std::optional<HighScore>& score,
                        const LevelRecord& beaten);
    void store(const Replay& run, StoredRun which);
    QString runPath(const QString& levelId, StoredRun which) const;
    void complain(const QString& message);

    UserFolders m_folders;
    /// The file as it was last read or written.
    QJsonObject m_stored;
    QJsonObject m_data;
    /// Changes that are in m_data but could not be written yet.
    QList<Change> m_unwritten;
    QStringList m_complaints;
};

} // namespace tilecade
