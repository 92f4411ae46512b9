#include "storage/rating_file.h"

#include "contract/shared_options.h"
#include "schema/file_io.h"

#include <QDir>
#include <QJsonDocument>

namespace tilecade {
namespace {

/// Raise it when the analysis rates levels differently, so that they are rated again.
constexpr int ratingsVersion = 1;
/// These two keep the file quick to read. A full one starts afresh.
constexpr int mostRatings = 4000;
constexpr qint64 largestRatingFile = 500'000;
constexpr QStringView noDifficulty = u"none";

} // namespace

QString ratingKey(const LevelSchema& level, const QString& levelId)
{
    const GameKind* kind = findKind(level);
    if (!kind)
        return levelId;
    QString key = levelId;
    const int players = fewestPlayers(*kind, level);
    if (players > 1)
        key += u' ' + QString::number(players);
    for (const QString& option : kind->seatOptions.mid(0, players))
        key += u' ' + kind->option(option)->valueIn(level.options()).toString();
    return key;
}

Ratings readRatings(const QString& path)
{
    if (QFileInfo(path).size() > largestRatingFile)
        return {};
    const Result<QByteArray> bytes = readFile(path);
    const QJsonObject file = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    if (file[u"version"] != ratingsVersion)
        return {};
    Ratings ratings;
    const QJsonObject levels = file[u"levels"].toObject();
    for (auto entry = levels.begin(); entry != levels.end(); ++entry) {
        using enum Difficulty;
        const QString name = entry->toString();
        if (name == noDifficulty)
            ratings.insert(entry.key(), std::nullopt);
        for (const Difficulty difficulty : {Easy, Medium, Hard, Extreme}) {
            if (name == difficultyName(difficulty))
                ratings.insert(entry.key(), difficulty);
        }
    }
    return ratings;
}

QByteArray writeRatings(const Ratings& ratings)
{
    QJsonObject levels;
    for (const auto& [key, difficulty] : ratings.asKeyValueRange())
        levels[key] = difficulty ? difficultyName(*difficulty) : noDifficulty.toString();
    return QJsonDocument(QJsonObject{{"version", ratingsVersion}, {"levels", levels}}).toJson();
}

void storeRating(const QString& path, const QString& key, std::optional<Difficulty> difficulty)
{
    Ratings ratings = readRatings(path);
    if (ratings.size() >= mostRatings)
        ratings.clear();
    ratings.insert(key, difficulty);
    QFileInfo(path).dir().mkpath(".");
    std::ignore = writeFile(path, writeRatings(ratings));
}

} // namespace tilecade
