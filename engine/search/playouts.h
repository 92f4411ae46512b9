#pragma once

#include "contract/game.h"
#include "contract/solution.h"
#include "core/random.h"

#include <QDeadlineTimer>

namespace tilecade {

/// Solves a game by letting a bot play it again and again until it wins. `nextMove(game, dice)` gives the
/// buttons for a while. The dice are null on the first try, when the bot should play its best.
template <typename SomeGame, typename Bot>
Solution playUntilWon(const SomeGame& start, const SolveOptions& options, Bot nextMove)
{
    constexpr int longestTry = 20 * 60 * ticksPerSecond;
    const QDeadlineTimer deadline(options.timeLimit);
    const auto hasTime = [&] {
        return !deadline.hasExpired() && !(options.isCancelled && options.isCancelled());
    };
    Random dice;
    for (bool isFirst = true; hasTime(); isFirst = false) {
        SomeGame game = start;
        InputScript route;
        while (game.status() == Status::Playing && game.tick() < longestTry && hasTime()) {
            route.append(nextMove(game, isFirst ? nullptr : &dice));
            while (game.tick() < route.ticks() && game.status() == Status::Playing)
                game.step({route.at(game.tick())});
        }
        if (game.status() == Status::Won)
            return {.verdict = Verdict::Winnable, .route = route};
    }
    return {.reason = QCoreApplication::translate(
                "Solver", "The bot did not reach the goal; win a test-play to prove it")};
}

} // namespace tilecade
