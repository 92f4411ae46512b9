#include "solver/solver.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "contract/shared_options.h"
#include "contract/symbol_map.h"
#include "replay/replay.h"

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
    Game& game = **started;
    while (game.tick() < route.ticks() && game.status() == Status::Playing && !(isCancelled && isCancelled()))
        game.step({route.at(game.tick())});
    if (game.status() != Status::Won)
        return std::nullopt;
    InputScript part = route;
    part.truncate(game.tick());
    return part;
}

namespace {

Solution findVerdict(const LevelSchema& level, const SolveOptions& options)
{
    const Result<const GameKind*> kind = kindOf(level);
    if (!kind)
        return {.reason = kind.error()};
    if (const std::optional<Problem> error = firstError(checkLevel(level)))
        return {.verdict = Verdict::Unwinnable, .reason = error->message};

    Solution solution{.reason = QCoreApplication::translate("Solver", "Win a test-play to prove this level")};
    const int players = fewestPlayers(level);
    if (const std::optional<InputScript> known =
            players == 1 ? winningPart(level, options.knownRoute, options.isCancelled) : std::nullopt)
        return {.verdict = Verdict::Winnable, .route = *known};
    if (isEndless(level))
        solution.reason =
            QCoreApplication::translate("Solver", "The level has no goal, so it is played for points");
    else if ((*kind)->solve)
        solution = (*kind)->solve(level, options);
    if (solution.verdict != Verdict::Winnable)
        return solution;
    if (players > 1) {
        if (traceReplay({level, 0, solution.scripts()}).end == Status::Won)
            return solution;
    } else if (const std::optional<InputScript> route =
                   winningPart(level, solution.route, options.isCancelled)) {
        return {.verdict = Verdict::Winnable, .route = *route};
    }
    return {.reason =
                QCoreApplication::translate("Solver", "The route that was found did not win when replayed")};
}

} // namespace

Solution solveLevel(const LevelSchema& level, const SolveOptions& options)
{
    constexpr int mostNamed = 24;
    Solution solution = findVerdict(level, options);
    const QList<Symbol> unknown =
        solution.verdict == Verdict::Winnable ? QList<Symbol>() : unknownSymbols(level);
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
