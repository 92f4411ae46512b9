#include "storage/progress.h"

#include "contract/registry.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"
#include "storage/campaign_pars.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

#include <algorithm>

namespace tilecade {
namespace {

constexpr int progressVersion = 1;
constexpr int lockWaitMs = 1000;

constexpr int scoresKept = 10;

QJsonObject scoreToJson(const HighScore& score)
{
    return {{"score", score.score},
            {"ticks", score.ticks},
            {"name", score.name},
            {"when", score.when.toUTC().toString(Qt::ISODateWithMs)}};
}

HighScore scoreFromJson(const QJsonValue& score)
{
    return {score["score"].toInt(), score["ticks"].toInt(), score["name"].toString(),
            QDateTime::fromString(score["when"].toString(), Qt::ISODateWithMs)};
}

LevelRecord recordFromJson(const QJsonValue& entry, const QString& levelId)
{
    const QJsonValue best = entry["bestTicks"];
    LevelRecord found{best.isDouble() ? std::optional(best.toInt()) : std::nullopt, entry["wins"].toInt(),
                      entry["deaths"].toInt()};
    for (const QJsonValue score : entry["scores"].toArray())
        found.scores.append(scoreFromJson(score));
    found.medal = medalNamed(entry["medal"].toString());
    if (found.bestTicks && entry["medalTicks"] != best) // A release that stores no medals set this time.
        found.medal = std::max(found.medal, medalWithin(originalParTicks(levelId), *found.bestTicks));
    return found;
}

/// After a win, so that no later par can take the medal away.
void keepMedal(QJsonObject& entry, std::optional<int> par, std::optional<Medal> before)
{
    const int best = entry.value("bestTicks").toInt();
    if (const std::optional<Medal> medal = std::max(before, medalWithin(par, best))) {
        entry["medal"] = medalName(*medal);
        entry["medalTicks"] = best;
    }
}

AchievementRecord achievementFromJson(const QJsonValue& entry)
{
    const QDateTime earned = QDateTime::fromString(entry["earned"].toString(), Qt::ISODate);
    return {std::max(0, entry["count"].toInt()), earned.isValid() ? std::optional(earned) : std::nullopt};
}

void addGameScore(QJsonObject& data, const LevelSchema& level, const HighScore& added)
{
    QJsonObject games = data.value("games").toObject();
    QJsonObject entry = games.value(level.game()).toObject();
    const auto keepIfHigher = [&](const QString& key) {
        if (added.score > scoreFromJson(entry.value(key)).score)
            entry[key] = scoreToJson(added);
    };
    keepIfHigher("best");
    if (isGeneratedAndEndless(level))
        keepIfHigher("freePlay");
    games[level.game()] = entry;
    data["games"] = games;
}

/// Returns whether it was earned by this.
bool addGain(QJsonObject& data, const AchievementGain& gain, const QDateTime& when)
{
    QJsonObject all = data.value("achievements").toObject();
    QJsonObject entry = all.value(gain.id).toObject();
    const AchievementRecord before = achievementFromJson(entry);
    if (before.earned)
        return false;
    const int count = gain.countAfter(before.count);
    entry["count"] = count;
    if (count == gain.goal)
        entry["earned"] = when.toString(Qt::ISODate);
    all[gain.id] = entry;
    data["achievements"] = all;
    return count == gain.goal;
}

/// Returns whether it took the first place. Of equal scores the earlier stays ahead.
bool addScore(QJsonObject& entry, const HighScore& added)
{
    QJsonArray scores = entry.value("scores").toArray();
    qsizetype place = 0;
    while (place < scores.size() && scores.at(place)["score"].toInt() >= added.score)
        ++place;
    scores.insert(place, scoreToJson(added));
    while (scores.size() > scoresKept)
        scores.removeLast();
    entry["scores"] = scores;
    return place == 0;
}

bool isWholeProgress(const QJsonObject& data)
{
    const QJsonObject levels = data["levels"].toObject();
    const auto isRecord = [](const QJsonValue& record) {
        const auto isCount = [&](QStringView key) {
            return record[key].isUndefined() || record[key].toInt(-1) >= 0;
        };
        return record.isObject() && isCount(u"bestTicks") && isCount(u"wins") && isCount(u"deaths");
    };
    return data["version"] == progressVersion && data["levels"].isObject() &&
           std::all_of(levels.begin(), levels.end(), isRecord);
}

QJsonObject emptyProgress()
{
    return {{"version", progressVersion}, {"levels", QJsonObject()}};
}

/// As a record is set: by a faster win or a higher score.
bool beatsReplay(const Replay& stored, int ticks, Status end, const std::optional<HighScore>& score)
{
    if (!score) // Without scores only a win is ever stored.
        return ticks < stored.ticks();
    const auto game = stored.start();
    if (!game)
        return true;
    runReplay(**game, stored);
    const bool isFasterWin =
        end == Status::Won && ((*game)->status() != Status::Won || ticks < stored.ticks());
    return isFasterWin || score->score > (*game)->score();
}

} // namespace

bool isGeneratedAndEndless(const LevelSchema& level)
{
    return level.rows.height() == 0 && isEndless(level);
}

Progress::Progress(UserFolders folders, QObject* parent)
    : QObject(parent), m_folders(std::move(folders)), m_stored(emptyProgress())
{}

void Progress::reload()
{
    if (QFileInfo::exists(m_folders.progressFile()))
        apply({});
}

LevelRecord Progress::record(const QString& levelId) const
{
    return recordFromJson(m_data["levels"][levelId], levelId);
}

GameRecord Progress::gameRecord(const QString& game) const
{
    const auto scoreAt = [&](QStringView key) {
        const HighScore score = scoreFromJson(m_data["games"][game][key]);
        return score.score > 0 ? std::optional(score) : std::nullopt;
    };
    return {scoreAt(u"best"), scoreAt(u"freePlay")};
}

AchievementRecord Progress::achievement(const QString& id) const
{
    return achievementFromJson(m_data["achievements"][id]);
}

std::optional<Bookmark> Progress::bookmark() const
{
    const QJsonValue entry = m_data["continue"];
    if (!entry.isObject())
        return std::nullopt;
    return Bookmark{entry["pack"].toString(), entry["level"].toString(), entry["index"].toInt()};
}

void Progress::setBookmark(const Bookmark& bookmark)
{
    apply([bookmark](QJsonObject& data) {
        data["continue"] =
            QJsonObject{{"pack", bookmark.packPath}, {"level", bookmark.levelId}, {"index", bookmark.index}};
    });
}

bool Progress::addRun(const Replay& run, Status end, const std::optional<HighScore>& score)
{
    keepAsLast(run);
    const bool hasPoints = score && score->score > 0;
    if (end == Status::Playing && !hasPoints)
        return false;
    const QString id = contentId(run.level);
    const auto isBest = std::make_shared<bool>();
    const auto before = std::make_shared<LevelRecord>();
    apply([id, end, score, hasPoints, isBest, before, level = run.level,
           ticks = run.ticks()](QJsonObject& data) {
        *before = recordFromJson(data.value("levels")[id], id);
        QJsonObject levels = data["levels"].toObject();
        QJsonObject entry = levels[id].toObject();
        const QString counter = end == Status::Won ? "wins" : "deaths";
        entry[counter] = entry.value(counter).toInteger() + (end == Status::Playing ? 0 : 1);
        *isBest = end == Status::Won && ticks < entry.value("bestTicks").toInt(ticks + 1);
        if (*isBest)
            entry["bestTicks"] = ticks;
        if (end == Status::Won) {
            // A copy of a campaign level shares its record, so a laxer par there must not earn its medal.
            const std::optional<int> campaignPar = campaignParTicks(id);
            keepMedal(entry, campaignPar ? campaignPar : parTicks(level), before->medal);
        }
        if (hasPoints) {
            *isBest = addScore(entry, *score) || *isBest;
            addGameScore(data, level, *score);
        }
        levels[id] = entry;
        data["levels"] = levels;
    });
    if (*isBest && mayReplaceBest(run, end, score, *before))
        store(run, StoredRun::Best);
    return *isBest;
}

/// The stored run may be better than the record says, since it outlives a progress file that was lost.
bool Progress::mayReplaceBest(const Replay& run, Status end, const std::optional<HighScore>& score,
                              const LevelRecord& beaten)
{
    const QString path = runPath(contentId(run.level), StoredRun::Best);
    if (!QFileInfo::exists(path))
        return true;
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        complain(
            tr("Your new best run is not saved, since the old one may be better. %1").arg(bytes.error()));
        return false;
    }
    const Result<Replay> stored = readReplay(*bytes, path);
    if (!stored)
        return setFileAside(path).has_value();
    const bool isRecorded = beaten.bestTicks == stored->ticks() ||
                            (!beaten.scores.isEmpty() && beaten.scores.first().ticks == stored->ticks());
    return isRecorded || beatsReplay(*stored, run.ticks(), end, score);
}

void Progress::keepAsLast(const Replay& run)
{
    store(run, StoredRun::Last);
}

void Progress::addGains(QList<AchievementGain> gains)
{
    gains.removeIf([this](const AchievementGain& gain) {
        const AchievementRecord record = achievement(gain.id);
        return record.earned || (record.count < gain.goal && gain.countAfter(record.count) == record.count);
    });
    if (gains.isEmpty())
        return;
    const auto earned = std::make_shared<QStringList>();
    apply([gains, earned, now = QDateTime::currentDateTimeUtc()](QJsonObject& data) {
        for (const AchievementGain& gain : gains) {
            if (addGain(data, gain, now))
                earned->append(gain.id);
        }
    });
    for (const QString& id : std::exchange(*earned, {}))
        emit achievementEarned(id);
}

void Progress::apply(const Change& change)
{
    const QString path = m_folders.progressFile();
    QDir().mkpath(m_folders.data);
    QLockFile lock(path + ".lock");
    const bool isLocked = takeLock(lock, lockWaitMs);
    const bool isRead = readLocked();
    m_data = m_stored;
    if (change)
        m_unwritten.append(change);
    for (const Change& pending : std::as_const(m_unwritten))
        pending(m_data);
    if (m_unwritten.isEmpty() || !isRead)
        return;
    const Result<> written =
        isLocked ? writeFile(path, QJsonDocument(m_data).toJson()) : Failure{whyNotLocked(lock)};
    if (!written) {
        complain(tr("Your progress is not being saved. %1").arg(written.error()));
        return;
    }
    m_stored = m_data;
    m_unwritten.clear();
}

QString Progress::whyNotLocked(const QLockFile& lock)
{
    const bool isHeld = lock.error() == QLockFile::LockFailedError;
    return tr("Cannot lock %1: %2")
        .arg(QDir::toNativeSeparators(lock.fileName()),
             obstacleToWriting(lock.fileName())
                 .value_or(isHeld ? tr("another copy of Tilecade holds it") : tr("the disk may be full")));
}

/// False if there is a file that must not be overwritten.
bool Progress::readLocked()
{
    const QString path = m_folders.progressFile();
    if (!QFileInfo::exists(path)) {
        m_stored = emptyProgress();
        return true;
    }
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        complain(tr("Your progress is not saved until its file can be read. %1").arg(bytes.error()));
        return false;
    }
    m_stored = QJsonDocument::fromJson(*bytes).object();
    if (isWholeProgress(m_stored))
        return true;
    m_stored = emptyProgress();
    const std::optional<QString> aside = setFileAside(path);
    complain(tr("The progress file is damaged or from a newer version, so progress starts afresh. It is kept "
                "as %1")
                 .arg(QDir::toNativeSeparators(aside.value_or(path))));
    return aside.has_value();
}

QString Progress::runPath(const QString& levelId, StoredRun which) const
{
    return m_folders.replays() + u'/' + levelId +
           (which == StoredRun::Best ? "-best.replay" : "-last.replay");
}

bool Progress::hasRun(const QString& levelId, StoredRun which) const
{
    return QFileInfo::exists(runPath(levelId, which));
}

Result<Replay> Progress::run(const LevelSchema& level, StoredRun which) const
{
    Result<Replay> replay = readReplayFile(runPath(contentId(level), which));
    if (!replay)
        return replay;
    const QJsonObject played = std::exchange(replay->level, level).options();
    for (const OptionSpec& spec : findKind(level)->options) {
        if (spec.effect == OptionEffect::PlayerChoice)
            replay->level.setOption(spec.key, played.value(spec.key));
    }
    return replay;
}

void Progress::store(const Replay& run, StoredRun which)
{
    QDir().mkpath(m_folders.replays());
    if (!writeFile(runPath(contentId(run.level), which), writeReplay(run)))
        complain(tr("Your runs are not being saved: cannot write in %1")
                     .arg(QDir::toNativeSeparators(m_folders.replays())));
}

void Progress::complain(const QString& message)
{
    if (m_complaints.contains(message)) // Once is enough; a full disk would otherwise interrupt every run.
        return;
    m_complaints.append(message);
    emit trouble(message);
}

} // namespace tilecade
