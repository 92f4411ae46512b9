#pragma once

#include "storage/library.h"
#include "storage/rating_file.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace tilecade {

/// How hard the listed levels are. The built-in ones come rated. Others are rated one at a time in the
/// background, and remembered in a file.
class LevelRatings : public QObject {
    Q_OBJECT

public:
    static constexpr const char* builtInFile = ":/ratings.json";
    static constexpr std::chrono::milliseconds usualTimeForALevel{8000};

    explicit LevelRatings(QString cacheFile, std::chrono::milliseconds timeForALevel = usualTimeForALevel);
    ~LevelRatings() override;
    Q_DISABLE_COPY_MOVE(LevelRatings)

    /// Nothing until it is known.
    std::optional<Difficulty> difficultyOf(const ListedPack& pack, int index);
    /// Rates those of these levels that need it, and gives up any others.
    void rate(const ListedPack& pack, const QList<int>& indexes);
    void cancel() { rate({}, {}); }
    bool isRating() const { return m_keyInHand.has_value(); }

signals:
    void rated();

private:
    struct Job {
        QString key;
        LevelSchema level;
    };

    /// Null if the level has not been rated.
    const std::optional<Difficulty>* find(const QString& key);
    void startNext();
    void finish();

    QString m_cacheFile;
    std::chrono::milliseconds m_timeForALevel;
    /// Both are read when they are first needed.
    std::optional<Ratings> m_builtIn;
    std::optional<Ratings> m_cached;
    /// The one in hand among them.
    QList<Job> m_wanted;
    std::optional<QString> m_keyInHand;
    QThreadPool m_worker;
    QFutureWatcher<std::optional<Difficulty>> m_rating;
};

} // namespace tilecade
