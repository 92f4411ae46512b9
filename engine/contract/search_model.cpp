#include "contract/search_model.h"

#include "core/checksum.h"

namespace tilecade {
namespace {

constexpr std::array<Buttons, 8> usualButtons{Buttons(),
                                              Button::Left,
                                              Button::Right,
                                              Button::Up,
                                              Button::Down,
                                              Button::Action,
                                              Button::Left | Button::Up,
                                              Button::Right | Button::Up};
/// A tap and a hold of each.
constexpr int usualMovesPerPlayer = 2 * usualButtons.size();

} // namespace

int SearchModel::moveCount(const Game& game) const
{
    return usualMovesPerPlayer * game.players();
}

bool SearchModel::play(int move, Rollout& rollout)
{
    Inputs inputs;
    inputs.at(move / usualMovesPerPlayer) = usualButtons.at(move % usualButtons.size());
    if (move % usualMovesPerPlayer < std::ssize(usualButtons)) {
        rollout.hold(inputs, 1);
        rollout.hold({}, 1);
    } else {
        rollout.hold(inputs, SolveOptions::humanHold);
    }
    return true;
}

std::optional<Place> SearchModel::place(const Game& game) const
{
    constexpr double sight = 32;
    std::vector<Sprite> sprites;
    game.collectSprites(game.avatar(0).box.adjusted(-sight, -sight, sight, sight), sprites);
    quint64 picture = 0;
    for (const Sprite& sprite : sprites) // A sum, so that their order does not count.
        picture += (Checksum() << sprite.symbol << qRound(sprite.box.x()) << qRound(sprite.box.y())).value();
    return Place{picture};
}

Solution SearchModel::explainFailure() const
{
    return {.reason = QCoreApplication::translate(
                "Solver", "The bot did not reach the goal; win a test-play to prove it")};
}

size_t SearchModel::bytesPerState(const Game& game) const
{
    constexpr size_t fixedBytes = 1024;
    constexpr size_t bytesPerCell = 32;
    return fixedBytes + bytesPerCell * game.board().width() * game.board().height();
}

bool BotModel::play(int /*move*/, Rollout& rollout)
{
    constexpr int longestGame = 20 * 60 * ticksPerSecond;
    playMove(rollout);
    return rollout.game().tick() < longestGame;
}

SearchPlan BotModel::beginAttempt(int failures)
{
    m_isFirstAttempt = failures == 0;
    return {};
}

} // namespace tilecade
