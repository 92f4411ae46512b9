#include "cli/commands.h"

namespace tilecade {

CommandOutcome Commands::simulate(const Invocation& call)
{
    const Pack pack = call.readLevels().levels;
    const Replay replay = call.run(pack, call.levelIndex(pack).value_or(0));
    const auto game = replay.start();
    if (call.has("trace")) {
        runReplay(**game, replay, [](const Game& state) { printJson(state.report()); });
    } else {
        runReplay(**game, replay);
        printJson((*game)->report());
    }
    return {};
}

} // namespace tilecade
