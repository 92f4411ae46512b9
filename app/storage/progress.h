#pragma once

#include "replay/replay.h"
#include "storage/user_folders.h"

#include <QDateTime>
#include <QObject>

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
};

/// Where Continue goes.
struct Bookmark {
    QString packPath;
    /// The level is looked for by its content first, and by its place if that has changed.
    QString levelId;
    int index = 0;
};

enum class StoredRun { Best, Last };

/// Records and replays, filed by each level's contentId(). Every change reads the file anew under a
/// lock, so running copies add to each other's progress.
class Progress : public QObject {
    Q_OBJECT

public:
    explicit Progress(UserFolders folders, QObject* parent = nullptr);

    void reload();

    LevelRecord record(const QString& levelId) const;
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

signals:
    /// Something could not be read or written. Play goes on with what is in memory.
    void trouble(const QString& message);

private:
    using Change = std::function<void(QJsonObject&)>;

    void apply(const Change& change);
    bool readLocked();
    void store(const Replay& run, StoredRun which);
    QString runPath(const QString& levelId, StoredRun which) const;
    void complain(const QString& message);

    UserFolders m_folders;
    QJsonObject m_data;
    /// Changes that are in m_data but could not be written yet.
    QList<Change> m_unwritten;
    QStringList m_complaints;
};

} // namespace tilecade
