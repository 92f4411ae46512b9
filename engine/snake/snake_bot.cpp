#include "snake/snake_bot.h"

#include "contract/shared_options.h"
#include "snake/snake_game.h"

#include <limits>

namespace tilecade {
namespace {

class SnakeBot final : public BotModel {
public:
    explicit SnakeBot(int goal) : m_goal(goal) {}

    int goalCount() const override { return m_goal; }

private:
    static constexpr int far = 100'000;

    void playMove(Rollout& rollout) override
    {
        const auto& game = static_cast<const SnakeGame&>(rollout.game());
        const int stepsPerTurn = (rollout.shortestHold() + game.ticksPerStep() - 1) / game.ticksPerStep();
        const Facing best = chooseHeading(game, stepsPerTurn);
        if (best != game.heading())
            rollout.hold({buttonOf(best)}, stepsPerTurn * game.ticksPerStep());
        else // Letting go would be one more change of buttons, which a fast snake has no time for.
            rollout.hold({stepsPerTurn > 1 ? buttonOf(best) : Buttons()}, game.ticksPerStep());
    }

    Facing chooseHeading(const SnakeGame& game, int stepsPerTurn)
    {
        if (m_steps.size() != game.board().size())
            m_steps = CellMap<int>(game.board().size());
        m_hasApple = CellMap<bool>(game.board().size());
        for (const SnakeGame::Apple& apple : game.apples())
            m_hasApple[apple.cell] = apple.kind != snake::rainbowApple || game.apples().size() == 1;

        Facing best = game.heading();
        int lowest = std::numeric_limits<int>::max();
        for (const Facing facing : allFacings) {
            const bool isTurn = facing != game.heading();
            if (facing == opposite(game.heading()) || !isClear(game, facing, isTurn ? stepsPerTurn : 1))
                continue;
            int cost = 2 * costOfEntering(game, game.cellAfter(game.body().front().cell, facing));
            if (Random* random = randomness())
                cost += random->below(5);
            else if (isTurn)
                ++cost;
            if (cost < lowest) {
                lowest = cost;
                best = facing;
            }
        }
        return best;
    }

    static bool isClear(const SnakeGame& game, Facing facing, int steps)
    {
        QPoint cell = game.body().front().cell;
        for (; steps > 0; --steps) {
            cell = game.cellAfter(cell, facing);
            if (game.isBlocked(cell))
                return false;
        }
        return true;
    }

    /// Lower is better: the steps to an apple worth eating, and much more if the snake would not fit there.
    int costOfEntering(const SnakeGame& game, QPoint start)
    {
        const size_t length = game.body().size();
        m_found = {start};
        m_steps[start] = 1;
        int toApple = far;
        for (size_t next = 0; next < m_found.size() && (toApple == far || m_found.size() <= length); ++next) {
            const QPoint from = m_found[next];
            if (m_hasApple[from])
                toApple = std::min(toApple, m_steps[from]);
            for (const Facing facing : allFacings) {
                const QPoint cell = game.cellAfter(from, facing);
                if (m_steps.value(cell) == 0 && !game.isBlocked(cell)) {
                    m_steps[cell] = m_steps[from] + 1;
                    m_found.push_back(cell);
                }
            }
        }
        for (const QPoint cell : m_found)
            m_steps[cell] = 0;
        return m_found.size() > length ? toApple : 10 * far - static_cast<int>(m_found.size());
    }

    int m_goal;
    CellMap<bool> m_hasApple;
    // Kept between floods, so that a short one does not pay for a large board.
    CellMap<int> m_steps;
    std::vector<QPoint> m_found;
};

} // namespace

std::unique_ptr<SearchModel> createSnakeBot(const LevelSchema& level)
{
    return std::make_unique<SnakeBot>(shared_options::goal.in(level));
}

} // namespace tilecade
