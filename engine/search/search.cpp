#include "search/search.h"

#include "search/best_first_search.h"

#include <algorithm>

namespace tilecade {
namespace {

/// A route that is found at the last moment still has to be replayed.
constexpr std::chrono::milliseconds extraTimeToConfirm{400};

int seatCount(const GameKind& kind, const LevelSchema& level)
{
    return kind.seats ? kind.seats(level) : kind.mostPlayers;
}

std::unique_ptr<Game> createOrdinaryGame(const GameKind& kind, const LevelSchema& level, int players)
{
    return players > 1 ? kind.createForPlayers(level, 0, players) : kind.create(level, 0);
}

/// For a game without a model: one player, then two and so on, with more patience in each round.
class PlainModel final : public SearchModel {
public:
    explicit PlainModel(int seats) : m_seats(seats) {}

    SearchPlan beginAttempt(int failures) override
    {
        constexpr qint64 firstPatience = 5000;
        if (m_seats == 1)
            return {};
        return {.players = 1 + failures % m_seats,
                .patienceForGoal = firstPatience << std::min(2 * (failures / m_seats), 16)};
    }

private:
    int m_seats;
};

QList<InputScript> scriptsOf(const std::vector<Hold>& route, int players)
{
    QList<InputScript> scripts(players);
    for (const Hold& hold : route) {
        for (int player = 0; player < players; ++player)
            scripts[player].append(hold.inputs.at(player), hold.ticks);
    }
    return scripts;
}

Solution winBy(const QList<InputScript>& scripts)
{
    return {.verdict = Verdict::Winnable, .route = scripts.first(), .otherRoutes = scripts.mid(1)};
}

/// Makes attempts until one wins or the search is stopped. A win is the model's, and not yet confirmed.
Solution findRoute(const GameKind& kind, const LevelSchema& level, const SolveOptions& options,
                   StopCheck& stop)
{
    const std::unique_ptr<SearchModel> model =
        kind.searchModel ? kind.searchModel(level) : std::make_unique<PlainModel>(seatCount(kind, level));
    if (std::optional<Solution> verdict = model->judgeWithoutSearch())
        return *verdict;

    SearchContext context{*model, options, stop, {.goals = model->goalCount()}};
    std::array<std::unique_ptr<Game>, maxPlayers> starts;
    quint64 seed = 0;
    for (int failures = 0; !stop.shouldStop(); ++failures) {
        const SearchPlan plan = model->beginAttempt(failures);
        std::unique_ptr<Game>& start = starts.at(plan.players - 1);
        if (!start)
            start = model->createLightGame(plan.players);
        if (!start)
            start = createOrdinaryGame(kind, level, plan.players);

        for (std::optional<Waypoint> from = Waypoint{start->clone()}; from;) {
            const bool isFromStart = from->route.empty();
            BestFirstSearch search(context, plan, std::move(*from), seed++);
            const BestFirstSearch::End end = search.run();
            if (end == BestFirstSearch::End::Won)
                return winBy(scriptsOf(search.winningRoute(), plan.players));
            if (end == BestFirstSearch::End::Exhausted && isFromStart && model->isExhaustive() &&
                plan.players == seatCount(kind, level))
                return {.verdict = Verdict::Unwinnable,
                        .reason =
                            QCoreApplication::translate("Solver", "Every move was tried, and none wins")};
            // Out of memory while still gaining goals: keep the route so far and go on.
            from = end == BestFirstSearch::End::MemoryFull ? search.safeWaypoint() : std::nullopt;
        }
    }
    return model->explainFailure();
}

Solution confirmed(const GameKind& kind, const LevelSchema& level, const Solution& found, StopCheck stop)
{
    const QList<InputScript> scripts = found.scripts();
    const std::unique_ptr<Game> game = createOrdinaryGame(kind, level, static_cast<int>(scripts.size()));
    if (std::optional<Solution> win = confirmWin(*game, scripts, stop))
        return *win;
    if (stop.hasStopped())
        return {.reason = QCoreApplication::translate(
                    "Solver", "A route was found, but the time ran out before it was replayed")};
    return {.reason =
                QCoreApplication::translate("Solver", "The route that was found did not win when replayed")};
}

QDeadlineTimer deadlineToConfirm(const SolveOptions& options)
{
    return QDeadlineTimer(options.timeLimit) + extraTimeToConfirm;
}

} // namespace

Solution searchLevel(const GameKind& kind, const LevelSchema& level, const SolveOptions& options)
{
    StopCheck stop(QDeadlineTimer(options.timeLimit), options.isCancelled);
    const StopCheck stopConfirming(deadlineToConfirm(options), options.isCancelled);
    if (std::optional<Solution> known = tryKnownRoute(kind, level, options))
        return *known;
    Solution solution = findRoute(kind, level, options, stop);
    if (solution.verdict == Verdict::Winnable)
        return confirmed(kind, level, solution, stopConfirming);
    solution.unreached = solution.unreached.mid(0, mostUnreached);
    return solution;
}

std::optional<Solution> tryKnownRoute(const GameKind& kind, const LevelSchema& level,
                                      const SolveOptions& options)
{
    const QList<InputScript> scripts = QList<InputScript>{options.knownRoute} + options.otherKnownRoutes;
    const auto players = static_cast<int>(scripts.size());
    const auto isEmpty = [](const InputScript& script) { return script.ticks() == 0; };
    const auto isTooQuick = [&](const InputScript& script) {
        return script.shortestHold() < std::min(options.shortestHold, script.ticks());
    };
    if (std::ranges::all_of(scripts, isEmpty) || std::ranges::any_of(scripts, isTooQuick) ||
        (players > 1 && players > seatCount(kind, level)))
        return std::nullopt;
    StopCheck stop(deadlineToConfirm(options), options.isCancelled);
    return confirmWin(*createOrdinaryGame(kind, level, players), scripts, stop);
}

std::optional<Solution> confirmWin(Game& game, QList<InputScript> scripts, StopCheck& stop)
{
    const int length = std::ranges::max(scripts, {}, &InputScript::ticks).ticks();
    while (game.tick() < length && game.status() == Status::Playing && !stop.shouldStop()) {
        Inputs inputs;
        for (int player = 0; player < scripts.size(); ++player)
            inputs.at(player) = scripts.at(player).at(game.tick());
        game.step(inputs);
    }
    if (game.status() != Status::Won)
        return std::nullopt;
    for (InputScript& script : scripts)
        script.truncate(game.tick());
    return winBy(scripts);
}

} // namespace tilecade
