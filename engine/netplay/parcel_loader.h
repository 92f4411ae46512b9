#pragma once

#include "netplay/guest_game.h"
#include "netplay/loading.h"
#include "netplay/shared_level.h"

#include <QFuture>

namespace tilecade::net {

/// Runs a job, now or later and on any thread.
using Executor = std::function<void(std::function<void()>)>;

inline void runAtOnce(const std::function<void()>& job)
{
    job();
}

/// Turns a guest's parcels into a level and a game. That takes as long as the level is large and the game is
/// old, so an executor does it. A new parcel replaces an unfinished one of its kind.
class ParcelLoader {
public:
    explicit ParcelLoader(Executor executor) : m_executor(std::move(executor)) {}
    ~ParcelLoader();
    Q_DISABLE_COPY_MOVE(ParcelLoader)

    void load(const LevelParcel& parcel);
    /// Runs the game as far as the parcel's buttons go.
    void load(const GameParcel& parcel);
    void dropGame();

    bool isLoadingLevel() const { return m_level.has_value(); }
    bool isLoadingGame() const { return m_game.has_value(); }
    std::optional<Loading> loading() const;

    /// These give nothing until the job is done, and then its result once.
    std::optional<Result<SharedLevel>> takeLevel();
    std::optional<Result<GuestGame>> takeGame();

private:
    void dropLevel();

    Executor m_executor;
    std::optional<QFuture<Result<SharedLevel>>> m_level;
    std::optional<QFuture<Result<GuestGame>>> m_game;
};

} // namespace tilecade::net
