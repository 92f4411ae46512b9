#include "cli/commands.h"

#include "contract/level_check.h"
#include "replay/replay.h"

namespace tilecade {

CommandOutcome Commands::simulate(const Invocation& call)
{
    const Pack pack = call.readLevels().levels;
    const int index = call.levelIndex(pack).value_or(0);
    Replay replay{pack[index], call.seed(), {}};
    for (const QString& text : call.required("inputs")) {
        const Result<InputScript> script = InputScript::parse(text);
        if (!script)
            throw CommandError(ExitStatus::BadInput, "--inputs: " + script.error());
        replay.scripts.append(*script);
    }
    if (const std::optional<Problem> error = firstError(checkLevel(replay.level)))
        throw CommandError(ExitStatus::Negative, call.aboutLevel(index, error->message));
    const auto game = replay.start();
    if (!game)
        throw CommandError(ExitStatus::BadInput, tr("too many --inputs: %1").arg(game.error()));

    if (call.has("trace")) {
        runReplay(**game, replay, [](const Game& state) { printJson(state.report()); });
    } else {
        runReplay(**game, replay);
        printJson((*game)->report());
    }
    return {};
}

} // namespace tilecade
