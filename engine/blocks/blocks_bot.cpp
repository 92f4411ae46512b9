#include "blocks/blocks_bot.h"

#include "blocks/blocks_game.h"
#include "contract/shared_options.h"

#include <limits>

namespace tilecade {
namespace {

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

/// A game some taps ahead of the real one.
struct Lookahead {
    BlocksGame game;
    int pressTicks;
    int releaseTicks;
    QList<Button> taps = {};

    void tap(Button button)
    {
        taps.append(button);
        for (int tick = 0; tick < pressTicks + releaseTicks; ++tick)
            game.step({tick < pressTicks ? button : Buttons()});
    }
};

class BlocksBot final : public BotModel {
public:
    BlocksBot(QSize well, int goal) : m_well(well), m_goal(goal) {}

    int goalCount() const override { return m_goal; }

    std::optional<Solution> judgeWithoutSearch() const override
    {
        constexpr int largestWell = 10'000; // One move copies the well hundreds of times.
        if (m_well.width() * m_well.height() <= largestWell)
            return std::nullopt;
        return Solution{.reason = QCoreApplication::translate(
                            "Solver", "The well is too large for the bot; win a test-play to prove it")};
    }

private:
    void playMove(Rollout& rollout) override
    {
        constexpr int watchablePause = 4;
        const Lookahead now{static_cast<const BlocksGame&>(rollout.game()), rollout.shortestHold(),
                            std::max(watchablePause, rollout.shortestHold())};
        for (const Button button : chooseTaps(now, rollout)) {
            rollout.hold({button}, now.pressTicks);
            rollout.hold({}, now.releaseTicks);
        }
    }

    /// Tries every turn and shift of the falling figure.
    QList<Button> chooseTaps(Lookahead turned, Rollout& rollout)
    {
        constexpr int furthestShift = 40;
        QList<Button> best;
        int lowest = std::numeric_limits<int>::max();
        for (int turn = 0; turn < 4; ++turn, turned.tap(Button::Left)) {
            for (const Button way : {Button::Up, Button::Down}) {
                Lookahead shifted = turned;
                std::optional<double> lastTop;
                for (int shift = 0; shift < furthestShift && lastTop != shifted.game.avatar(0).box.top();
                     ++shift, shifted.tap(way)) {
                    if (rollout.isStopped())
                        return {};
                    lastTop = shifted.game.avatar(0).box.top();
                    Lookahead dropped = shifted;
                    dropped.tap(Button::Action);
                    const int cost = untidiness(dropped.game) + (randomness() ? randomness()->below(10) : 0);
                    if (cost < lowest) {
                        lowest = cost;
                        best = dropped.taps;
                    }
                }
            }
        }
        return best;
    }

    QSize m_well;
    int m_goal;
};

} // namespace

std::unique_ptr<SearchModel> createBlocksBot(const LevelSchema& level)
{
    return std::make_unique<BlocksBot>(level.rows.size(), shared_options::goal.in(level));
}

} // namespace tilecade
