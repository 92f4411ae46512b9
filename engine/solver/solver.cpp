#include "solver/solver.h"

#include "games/level_check.h"
#include "games/registry.h"
#include "search/search.h"

namespace tilecade {

QString verdictName(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Winnable: return QStringLiteral("winnable");
    case Verdict::Unwinnable: return QStringLiteral("unwinnable");
    case Verdict::Unknown: return QStringLiteral("unknown");
    }
    return {};
}

std::optional<InputScript> winningPart(const LevelSchema& level, const InputScript& route,
                                       const std::function<bool()>& isCancelled)
{
    if (route.ticks() == 0)
        return std::nullopt;
    const auto started = startGame(level);
    if (!started)
        return std::nullopt;
    StopCheck stop(QDeadlineTimer::Forever, isCancelled);
    const std::optional<Solution> win = confirmWin(**started, {route}, stop);
    return win ? std::optional(win->route) : std::nullopt;
}

Solution solveLevel(const LevelSchema& level, const SolveOptions& options)
{
    const Result<const GameKind*> kind = kindOf(level);
    if (!kind)
        return {.reason = kind.error()};
    if (const std::optional<Problem> error = firstError(checkLevel(level)))
        return {.verdict = Verdict::Unwinnable, .reason = error->message};

    if (!isEndless(level))
        return searchLevel(**kind, level, options);
    return tryKnownRoute(**kind, level, options)
        .value_or(Solution{.reason = QCoreApplication::translate(
                               "Solver", "The level has no goal, so it is played for points")});
}

} // namespace tilecade
