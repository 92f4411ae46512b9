#include "netplay/opening.h"

#include "contract/registry.h"
#include "netplay/shared_level.h"

namespace tilecade::net {

Result<Opening> Opening::prepare(const GameSetup& setup)
{
    const Result<SharedLevel> shared = SharedLevel::from(setup.level);
    if (!shared)
        return Failure{shared.error()};
    Result<std::unique_ptr<Game>> started = startGame(shared->schema, setup.seed, setup.players);
    if (!started)
        return Failure{started.error()};
    return Opening{setup, shared->text, std::move(*started)};
}

} // namespace tilecade::net
