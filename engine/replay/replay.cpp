#include "replay/replay.h"

#include "games/registry.h"

namespace tilecade {

Result<std::unique_ptr<Game>> Replay::start() const
{
    return startGame(level, seed, players());
}

int Replay::ticks() const
{
    int longest = 0;
    for (const InputScript& script : scripts)
        longest = std::max(longest, script.ticks());
    return longest;
}

Inputs Replay::inputsAt(int tick) const
{
    Inputs inputs;
    for (int player = 0; player < scripts.size() && player < maxPlayers; ++player)
        inputs.at(player) = scripts[player].at(tick);
    return inputs;
}

void Replay::append(const Inputs& inputs)
{
    const int length = ticks();
    for (int player = 0; player < scripts.size(); ++player) {
        scripts[player].append({}, length - scripts[player].ticks());
        scripts[player].append(inputs.at(player));
    }
}

void Replay::truncate(int length)
{
    for (InputScript& script : scripts)
        script.truncate(length);
}

void runReplay(Game& game, const Replay& replay, const std::function<void(const Game&)>& afterTick)
{
    const int length = replay.ticks();
    while (game.tick() < length && game.status() == Status::Playing) {
        game.step(replay.inputsAt(game.tick()));
        if (afterTick)
            afterTick(game);
    }
}

Trail traceReplay(const Replay& replay)
{
    const auto game = replay.start();
    if (!game)
        return {};
    Trail trail;
    const auto addPoint = [&trail](const Game& state) {
        if (const QPointF point = state.avatar(0).box.center(); !trail.path.endsWith(point))
            trail.path.append(point);
    };
    addPoint(**game);
    runReplay(**game, replay, addPoint);
    trail.end = (*game)->status();
    return trail;
}

} // namespace tilecade
