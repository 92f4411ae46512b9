#include "cli/commands.h"

#include "contract/level_check.h"
#include "replay/replay_file.h"

namespace tilecade {

ReadPack Commands::readForWindow(const Invocation& call)
{
    if (call.file() == u"-")
        throw CommandError(ExitStatus::BadInput, tr("the window opens files only, not standard input"));
    return call.readLevels();
}

CommandOutcome Commands::home(const Invocation& call)
{
    if (isReplayFile(call.file())) {
        if (const Result<Replay> replay = readReplayFile(call.file()); !replay)
            throw CommandError(ExitStatus::BadInput, replay.error());
    } else if (!call.file().isEmpty()) {
        readForWindow(call);
    }
    return {.window = WindowRequest{WindowRequest::Screen::Home, call.file()}};
}

CommandOutcome Commands::play(const Invocation& call)
{
    const Pack pack = readForWindow(call).levels;
    const std::optional<int> chosen = call.levelIndex(pack);
    const int first = chosen.value_or(0);
    for (int index = first; index < (chosen ? first + 1 : pack.size()); ++index) {
        const std::optional<Problem> error = firstError(checkLevel(pack[index]));
        if (!error)
            return {.window = WindowRequest{WindowRequest::Screen::Play, call.file(), index}};
        printError(call.aboutLevel(index, describe(*error)));
    }
    return {ExitStatus::Negative};
}

CommandOutcome Commands::edit(const Invocation& call)
{
    if (!call.file().isEmpty())
        readForWindow(call);
    return {.window = WindowRequest{WindowRequest::Screen::Edit, call.file()}};
}

} // namespace tilecade
