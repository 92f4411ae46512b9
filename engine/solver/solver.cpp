#include "solver/solver.h"

#include "contract/registry.h"
#include "contract/resolved_level.h"
#include "contract/symbol_map.h"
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

SolveOptions solveOptionsWithin(const Budget& budget)
{
    return {.timeLimit = budget.timeLeft(), .isCancelled = budget.isCancelled, .memoryLimit = budget.bytes};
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

namespace {

Solution findVerdict(const ResolvedLevel& level, const SolveOptions& options)
{
    if (const std::optional<Problem> error = level.error())
        return {.verdict = Verdict::Unwinnable, .reason = error->message};
    if (!isEndless(level.schema()))
        return searchLevel(level.kind(), level.schema(), options);
    if (std::optional<Solution> known = tryKnownRoute(level.kind(), level.schema(), options))
        return *known;
    return {.reason =
                QCoreApplication::translate("Solver", "The level has no goal, so it is played for points")};
}

} // namespace

Solution solveLevel(const LevelSchema& level, const SolveOptions& options)
{
    const QDeadlineTimer deadline(options.timeLimit);
    const Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
    if (!resolved)
        return {.reason = resolved.error()};
    SolveOptions remaining = options;
    remaining.timeLimit =
        std::chrono::duration_cast<std::chrono::milliseconds>(deadline.remainingTimeAsDuration());
    return solveResolvedLevel(*resolved, remaining);
}

Solution solveResolvedLevel(const ResolvedLevel& level, const SolveOptions& options)
{
    constexpr int mostNamed = 24;
    Solution solution = findVerdict(level, options);
    const QList<Symbol> unknown =
        solution.verdict == Verdict::Winnable ? QList<Symbol>() : unknownSymbols(level.schema());
    QStringList names;
    for (const Symbol symbol : unknown.mid(0, mostNamed))
        names.append(quotedSymbol(symbol));
    if (unknown.size() > mostNamed)
        names.append(QStringLiteral("…"));
    if (!names.isEmpty()) {
        solution.reason = QCoreApplication::translate("Solver", "%1 (taken as empty: %2)")
                              .arg(solution.reason, names.join(u", "));
    }
    return solution;
}

} // namespace tilecade
