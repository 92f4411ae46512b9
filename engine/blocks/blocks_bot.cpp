#include "blocks/blocks_bot.h"

#include "blocks/blocks_game.h"
#include "search/playouts.h"

#include <limits>

namespace tilecade {
namespace {

/// Slow enough to watch.
constexpr int ticksPerTap = 5;

int untidiness(const BlocksGame& game)
{
    if (game.status() != Status::Playing)
        return game.status() == Status::Won ? std::numeric_limits<int>::min() / 2
                                            : std::numeric_limits<int>::max() / 2;
    const QSize size = game.board().size();
    int cost = 0;
    int lastPile = 0;
    for (int y = 0; y < size.height(); ++y) {
        int pile = 0;
        for (int x = 0; x < size.width(); ++x) {
            if (game.isFilled({x, y}))
                pile = std::max(pile, size.width() - x);
            else if (pile > 0)
                cost += 8; // A hole.
        }
        cost += 4 * pile + (y > 0 ? 2 * std::abs(pile - lastPile) : 0);
        lastPile = pile;
    }
    return cost;
}

void tap(BlocksGame& game, InputScript& script, Button button)
{
    for (int tick = 0; tick < ticksPerTap; ++tick) {
        const Buttons buttons = tick == 0 ? button : Buttons();
        script.append(buttons);
        game.step({buttons});
    }
}

InputScript nextBlocksMove(const BlocksGame& game, Random* dice)
{
    constexpr int furthestShift = 40;
    InputScript best;
    int lowest = std::numeric_limits<int>::max();
    BlocksGame turned = game;
    InputScript turns;
    for (int turn = 0; turn < 4; ++turn, tap(turned, turns, Button::Left)) {
        for (const Button way : {Button::Up, Button::Down}) {
            BlocksGame shifted = turned;
            InputScript shifts = turns;
            std::optional<double> lastTop;
            for (int shift = 0; shift < furthestShift && lastTop != shifted.avatar(0).box.top();
                 ++shift, tap(shifted, shifts, way)) {
                lastTop = shifted.avatar(0).box.top();
                BlocksGame dropped = shifted;
                InputScript move = shifts;
                tap(dropped, move, Button::Action);
                if (const int cost = untidiness(dropped) + (dice ? dice->below(10) : 0); cost < lowest) {
                    lowest = cost;
                    best = move;
                }
            }
        }
    }
    return best;
}

} // namespace

Solution solveBlocks(const LevelSchema& level, const SolveOptions& options)
{
    constexpr int largestWell =
        10'000; // One move copies the well hundreds of times, and cannot be cancelled.
    if (level.rows.width() * level.rows.height() > largestWell)
        return {.reason = QCoreApplication::translate(
                    "Solver", "The well is too large for the bot; win a test-play to prove it")};
    return playUntilWon(BlocksGame(level, 0), options, nextBlocksMove);
}

} // namespace tilecade
