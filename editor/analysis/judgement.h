#pragma once

#include "analysis/traced_route.h"
#include "solver/analysis.h"

#include <map>

namespace tilecade {

/// In the order in which the editor prefers to show them.
enum class RouteChoice { Gentlest, Fastest, OwnWin, Found };

/// How far a level's analysis has got.
enum class Thoroughness {
    Partial,
    Overview, ///< Verdict and difficulty, which is all that a level gets while another is shown.
    Full,
};

/// A level's analysis with what the editor adds to it. No run in it has a level: a kept copy of the rows
/// would have to be unshared by the next stroke.
struct Judgement : Analysis {
    Thoroughness thoroughness = Thoroughness::Partial;
    bool hasError = false;
    /// The author's own, which wins the level as it is.
    std::optional<Replay> ownWin = std::nullopt;
    /// For a level that is offered to one player, who was not found to win it.
    std::optional<Replay> winByTwo = std::nullopt;
    /// The cells of `traps`, a group for each pit or dead end.
    QList<QList<QPoint>> trapGroups = {};
    std::map<RouteChoice, std::shared_ptr<const TracedRoute>> routes = {};

    bool isWinnable() const { return solution.verdict == Verdict::Winnable; }
    std::optional<Difficulty> difficulty() const
    {
        return gentlest ? std::optional(gentlest->difficulty) : std::nullopt;
    }
    /// No more answers will come.
    bool isFinished() const { return thoroughness == Thoroughness::Full; }
    /// The run behind a `Winnable` verdict.
    Replay proof() const { return {{}, solution.seed, solution.scripts()}; }
};

} // namespace tilecade
