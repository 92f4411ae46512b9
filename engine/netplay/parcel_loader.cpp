#include "netplay/parcel_loader.h"

#include <QPromise>

namespace tilecade::net {

namespace {

/// Between two looks at whether the game is still wanted.
constexpr int ticksBetweenReports = 30;

template <typename Value, typename Work>
QFuture<Value> launchJob(const Executor& executor, Work work)
{
    const auto promise = std::make_shared<QPromise<Value>>();
    promise->start();
    executor([promise, work] {
        if (!promise->isCanceled())
            promise->addResult(work(*promise));
        promise->finish();
    });
    return promise->future();
}

template <typename Value>
std::optional<Value> takeFinished(std::optional<QFuture<Value>>& job)
{
    if (!job || !job->isFinished())
        return std::nullopt;
    std::optional<Value> result = job->takeResult();
    job.reset();
    return result;
}

Result<GuestGame> runParcel(const GameParcel& parcel, QPromise<Result<GuestGame>>& promise)
{
    Result<GuestGame> game = GuestGame::from(parcel);
    if (!game)
        return game;
    RollbackRun& run = game->run();
    promise.setProgressRange(0, run.known(0));
    while (!promise.isCanceled() && !run.catchUp(ticksBetweenReports))
        promise.setProgressValue(run.confirmed().tick());
    return game;
}

} // namespace

ParcelLoader::~ParcelLoader()
{
    dropLevel();
    dropGame();
}

void ParcelLoader::load(const LevelParcel& parcel)
{
    dropLevel();
    m_level = launchJob<Result<SharedLevel>>(
        m_executor, [parcel](const auto& /*promise*/) { return SharedLevel::read(parcel.level); });
}

void ParcelLoader::load(const GameParcel& parcel)
{
    dropGame();
    m_game = launchJob<Result<GuestGame>>(m_executor,
                                          [parcel](auto& promise) { return runParcel(parcel, promise); });
}

void ParcelLoader::dropLevel()
{
    if (m_level)
        m_level->cancel();
    m_level.reset();
}

void ParcelLoader::dropGame()
{
    if (m_game)
        m_game->cancel();
    m_game.reset();
}

std::optional<Loading> ParcelLoader::loading() const
{
    if (m_game && m_game->progressMaximum() > 0)
        return Loading{Loading::Stage::CatchUp, 100 * m_game->progressValue() / m_game->progressMaximum()};
    if (m_game)
        return Loading{Loading::Stage::Game};
    return m_level ? std::optional(Loading{Loading::Stage::Level}) : std::nullopt;
}

std::optional<Result<SharedLevel>> ParcelLoader::takeLevel()
{
    return takeFinished(m_level);
}

std::optional<Result<GuestGame>> ParcelLoader::takeGame()
{
    return takeFinished(m_game);
}

} // namespace tilecade::net
