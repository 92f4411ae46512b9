#pragma once

#include "contract/game_kind.h"
#include "search/search_tree.h"

namespace tilecade {

/// The most cells that Solution::unreached lists.
constexpr qsizetype mostUnreached = 100'000;

/// Gives a verdict on a level without errors, within the limits of the options. It tries the known route,
/// then the model's bound, then searches. A `Winnable` route has been replayed through the ordinary game.
Solution searchLevel(const GameKind& kind, const LevelSchema& level, const SolveOptions& options);

/// searchLevel() in the form of GameKind::solve.
template <const GameKind& (*Kind)()>
Solution searchLevelOf(const LevelSchema& level, const SolveOptions& options)
{
    return searchLevel(Kind(), level, options);
}

/// Searches on from where an opening leads, without any proof. The win begins with the opening, and has not
/// been replayed. Each variant has other random numbers.
std::optional<QList<InputScript>> searchOnFrom(const GameKind& kind, const LevelSchema& level,
                                               const std::vector<Hold>& opening, const SolveOptions& options,
                                               int variant = 0);

/// The first step of searchLevel() alone.
std::optional<Solution> tryKnownRoute(const GameKind& kind, const LevelSchema& level,
                                      const SolveOptions& options);

/// Plays one script for each player on a game at tick 0. If they win, they are cut off at the win.
std::optional<Solution> confirmWin(Game& game, QList<InputScript> scripts, StopCheck& stop);

} // namespace tilecade
