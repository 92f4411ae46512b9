#include "play/outcome.h"

#include <algorithm>

namespace tilecade {

bool waitsForPlayer(const Game& game, const PlayTraits& traits)
{
    const bool hasResultsPage = traits.result == PlayTraits::Result::Score;
    if (game.status() != Status::Lost)
        return game.status() == Status::Won && game.isContest() && !hasResultsPage;
    if (traits.loss == PlayTraits::Loss::EndsRound)
        return !hasResultsPage;
    return traits.loss != PlayTraits::Loss::Restarts;
}

QString describeOutcome(const Game& game, const QStringList& names)
{
    if (!game.isContest()) {
        return game.status() == Status::Won ? QCoreApplication::translate("Outcome", "Level won")
                                            : QCoreApplication::translate("Outcome", "Level lost");
    }
    const std::optional<int> winner = game.winner();
    if (!winner) {
        if (std::ranges::all_of(game.standings(), &Standing::isOut))
            return QCoreApplication::translate("Outcome", "A draw");
        return game.standings().size() == game.players() + 1
                   ? QCoreApplication::translate("Outcome", "The bot wins")
                   : QCoreApplication::translate("Outcome", "The bots win");
    }
    if (game.players() == 1)
        return QCoreApplication::translate("Outcome", "You win!");
    return *winner < names.size()
               ? QCoreApplication::translate("Outcome", "%1 wins!").arg(names[*winner])
               : QCoreApplication::translate("Outcome", "Player %1 wins!").arg(*winner + 1);
}

} // namespace tilecade
