#include "snake/snake_bot.h"

#include "search/playouts.h"
#include "snake/snake_game.h"

#include <limits>

namespace tilecade {
namespace {

/// Lower is better: the steps to an apple worth eating, and much more if the snake would not fit there.
int costOfEntering(const SnakeGame& game, QPoint start)
{
    constexpr int far = 100'000;
    CellMap<bool> hasApple(game.board().size());
    for (const SnakeGame::Apple& apple : game.apples())
        hasApple[apple.cell] = apple.kind != snake::rainbowApple || game.apples().size() == 1;
    CellMap<int> steps(game.board().size());
    std::vector<QPoint> found{start};
    steps[start] = 1;
    int toApple = far;
    for (size_t next = 0; next < found.size() && (toApple == far || found.size() <= game.body().size());
         ++next) {
        const QPoint from = found[next];
        toApple = hasApple[from] ? std::min(toApple, steps[from]) : toApple;
        for (const Facing facing : allFacings) {
            if (const QPoint cell = game.cellAfter(from, facing); !game.isBlocked(cell) && steps[cell] == 0) {
                steps[cell] = steps[from] + 1;
                found.push_back(cell);
            }
        }
    }
    return found.size() > game.body().size() ? toApple : 10 * far - static_cast<int>(found.size());
}

InputScript nextSnakeMove(const SnakeGame& game, Random* dice)
{
    Facing best = game.heading();
    int lowest = std::numeric_limits<int>::max();
    for (const Facing facing : allFacings) {
        const QPoint cell = game.cellAfter(game.body().front().cell, facing);
        if (facing == opposite(game.heading()) || game.isBlocked(cell))
            continue;
        const int cost = 2 * costOfEntering(game, cell) + (dice                       ? dice->below(5)
                                                           : facing == game.heading() ? 0
                                                                                      : 1);
        if (cost < lowest) {
            lowest = cost;
            best = facing;
        }
    }
    InputScript move;
    move.append(best == game.heading() ? Buttons() : buttonOf(best), game.ticksPerStep());
    return move;
}

} // namespace

Solution solveSnake(const LevelSchema& level, const SolveOptions& options)
{
    return playUntilWon(SnakeGame(level, 0), options, nextSnakeMove);
}

} // namespace tilecade
