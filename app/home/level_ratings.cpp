#include "home/level_ratings.h"

#include "contract/analysis_hooks.h"
#include "contract/registry.h"
#include "solver/analysis.h"

#include <QtConcurrentRun>

#include <algorithm>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace tilecade {
namespace {

constexpr size_t bytesForARating = size_t{64} * 1024 * 1024;
/// The thread ends this soon after its last level, and does not wake later for that.
constexpr int raterExpiryMs = 100;

bool canBeRated(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    return kind && analysisHooksOf(*kind).timingModel;
}

/// Linux ignores a QThread's low priority. There a nice value belongs to a thread and to those it starts.
void makeThreadNice()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, std::max(niceness, getpriority(PRIO_PROCESS, 0)));
#endif
}

std::optional<Difficulty> rateAndStore(const LevelSchema& level, const Budget& budget,
                                       const QString& cacheFile, const QString& key)
{
    const Analysis analysis = analyzeLevel(level, {.budget = budget, .questions = Question::Gentlest});
    const std::optional<Difficulty> difficulty =
        analysis.gentlest ? std::optional(analysis.gentlest->difficulty) : std::nullopt;
    // What the clock cut short may come out better another time.
    if ((difficulty || analysis.solution.verdict == Verdict::Unwinnable) && !budget.isSpent())
        storeRating(cacheFile, key, difficulty);
    return difficulty;
}

} // namespace

LevelRatings::LevelRatings(QString cacheFile, std::chrono::milliseconds timeForALevel)
    : m_cacheFile(std::move(cacheFile)), m_timeForALevel(timeForALevel)
{
    m_worker.setThreadPriority(QThread::LowestPriority);
    m_worker.setExpiryTimeout(raterExpiryMs);
    connect(&m_rating, &QFutureWatcherBase::finished, this, &LevelRatings::finish);
}

LevelRatings::~LevelRatings()
{
    cancel();
}

const std::optional<Difficulty>* LevelRatings::find(const QString& key)
{
    const auto findIn = [&key](std::optional<Ratings>& ratings, const QString& file) {
        if (!ratings)
            ratings = readRatings(file);
        const auto entry = ratings->constFind(key);
        return entry == ratings->constEnd() ? nullptr : &*entry;
    };
    const std::optional<Difficulty>* builtIn = findIn(m_builtIn, builtInFile);
    return builtIn ? builtIn : findIn(m_cached, m_cacheFile);
}

std::optional<Difficulty> LevelRatings::difficultyOf(const ListedPack& pack, int index)
{
    const LevelSchema& level = pack.levels[index];
    const std::optional<Difficulty>* rating =
        canBeRated(level) ? find(ratingKey(level, pack.ids[index])) : nullptr;
    return rating ? *rating : std::nullopt;
}

void LevelRatings::rate(const ListedPack& pack, const QList<int>& indexes)
{
    m_wanted.clear();
    for (const int index : indexes) {
        const LevelSchema& level = pack.levels[index];
        if (const QString key = ratingKey(level, pack.ids[index]); canBeRated(level) && !find(key))
            m_wanted.append({key, level});
    }
    if (!m_keyInHand)
        startNext();
    else if (std::ranges::find(m_wanted, *m_keyInHand, &Job::key) == m_wanted.end())
        m_rating.cancel();
}

void LevelRatings::startNext()
{
    if (m_wanted.isEmpty())
        return;
    m_keyInHand = m_wanted.first().key;
    m_rating.setFuture(
        QtConcurrent::run(&m_worker, [job = m_wanted.first(), time = m_timeForALevel,
                                      file = m_cacheFile](QPromise<std::optional<Difficulty>>& promise) {
            makeThreadNice();
            const Budget budget{QDeadlineTimer(time), [&promise] { return promise.isCanceled(); },
                                bytesForARating};
            promise.addResult(rateAndStore(job.level, budget, file, job.key));
        }));
}

void LevelRatings::finish()
{
    const QString key = std::exchange(m_keyInHand, std::nullopt).value_or(QString());
    if (!m_rating.isCanceled() && m_cached) {
        m_cached->insert(key, m_rating.result());
        m_wanted.removeIf([&key](const Job& job) { return job.key == key; });
        emit rated();
    }
    if (!m_keyInHand)
        startNext();
}

} // namespace tilecade
