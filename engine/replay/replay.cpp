#include "replay/replay.h"

#include "contract/registry.h"

#include <algorithm>

namespace tilecade {
namespace {

/// More than a game that moves by whole cells goes in a tick.
constexpr double longestStep = 1.5;

/// Whether a player was put in a new place, and did not move there.
bool wasRelocated(const Sprite& before, const Sprite& now)
{
    const QPointF unexplained = now.box.center() - before.box.center() - QPointF(now.motion.x, now.motion.y);
    return (before.pose == Pose::Dying && now.pose != Pose::Dying) ||
           unexplained.manhattanLength() > longestStep;
}

bool hasLostALife(const Game& game, int player, Symbol avatar)
{
    // A hit on something else, such as a shield, costs none.
    return std::ranges::any_of(game.events(), [&](const Event& event) {
        return event.player == player &&
               (event.type == EventType::Death || (event.type == EventType::Hurt && event.subject == avatar));
    });
}

void extend(Path& path, QPointF point)
{
    if (!path.endsWith(point))
        path.append(point);
}

} // namespace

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
    return traceReplayWhile(replay, [](int /*tick*/) { return true; });
}

Trail traceReplayWhile(const Replay& replay, const std::function<bool(int tick)>& mayContinue)
{
    const auto started = replay.start();
    if (!started)
        return {};
    Game& game = **started;
    Trail trail{.path = {game.avatar(0).box.center()}};
    QList<Sprite> avatars;
    for (int player = 0; player < game.players(); ++player) {
        avatars.append(game.avatar(player));
        trail.tracks.append({.lines = {Path{avatars.last().box.center()}}, .deaths = {}});
    }
    const int length = replay.ticks();
    while (game.tick() < length && game.status() == Status::Playing && mayContinue(game.tick())) {
        game.step(replay.inputsAt(game.tick()));
        for (int player = 0; player < avatars.size(); ++player) {
            const Sprite now = game.avatar(player);
            Trail::Track& track = trail.tracks[player];
            if (wasRelocated(std::exchange(avatars[player], now), now))
                track.lines.emplaceBack();
            extend(track.lines.last(), now.box.center());
            if (hasLostALife(game, player, now.symbol))
                track.deaths.append(now.box.center());
        }
        extend(trail.path, avatars.first().box.center());
    }
    trail.end = game.status();
    return trail;
}

} // namespace tilecade
