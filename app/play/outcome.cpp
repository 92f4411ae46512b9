#include "play/outcome.h"

#include <algorithm>

namespace tilecade {

QString describeOutcome(const Game& game, const QStringList& names)
{
    if (!game.isContest()) {
        return game.status() == Status::Won ? QCoreApplication::translate("Outcome", "Level won")
                                            : QCoreApplication::translate("Outcome", "Level lost");
    }
    const std::optional<int> winner = game.winner();
    if (!winner) {
        return std::ranges::all_of(game.standings(), &Standing::isOut)
                   ? QCoreApplication::translate("Outcome", "A draw")
               : game.standings().size() == game.players() + 1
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
