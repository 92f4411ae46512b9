#include "platformer/platformer_solver.h"

#include "platformer/platformer_game.h"
#include "platformer/route_search.h"
#include "platformer/symbols.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace tilecade {
namespace {

class PlatformerSolver {
    Q_DECLARE_TR_FUNCTIONS(PlatformerSolver)

public:
    PlatformerSolver(const SymbolGrid& rows, const Reach& reach, const SolveOptions& options,
                     QDeadlineTimer deadline)
        : m_options(&options), m_deadline(deadline), m_level(buildPlatformerLevel(rows)), m_timeline(m_level),
          m_distances(reach, rows.size()), m_urgency(m_timeline.coinCount()),
          m_everTaken(m_timeline.coinCount())
    {}

    static std::optional<Solution> disprove(const SymbolGrid& rows, const Reach& reach)
    {
        QList<QPoint> lost = rows.findAll(platformer::coin);
        lost.removeIf([&](QPoint cell) { return reach.hasCell(cell); });
        if (lost.isEmpty())
            return std::nullopt;
        const Reach flying(rows, Reach::Limit::Walls);
        const auto tooHigh =
            static_cast<int>(std::ranges::count_if(lost, [&](QPoint cell) { return flying.hasCell(cell); }));
        QStringList reasons;
        if (const int shutIn = static_cast<int>(lost.size()) - tooHigh; shutIn > 0)
            reasons.append(
                tr("%n coin(s) sealed in or behind a gap too low for the player", nullptr, shutIn));
        if (tooHigh > 0)
            reasons.append(tr("%n coin(s) beyond any jump or wall kick", nullptr, tooHigh));
        return Solution{.verdict = Verdict::Unwinnable, .unreached = lost, .reason = reasons.join(u"; ")};
    }

    /// A search that gets stuck proves nothing: it may have been too coarse, or have gone down a one-way
    /// drop too early. The next one is finer, and goes first for the coins that this one left behind.
    Solution search()
    {
        const Waypoint start{
            static_cast<const Player&>(*m_level.player()), {}, std::vector<bool>(m_urgency.size())};
        Waypoint from = start;
        std::vector<bool> bestTaken = start.taken;
        for (int attempt = 0; keepGoing(0, 0); ++attempt) {
            RouteSearch search(m_level, m_timeline, m_distances, from, settingsFor(attempt));
            const RouteSearch::End end = search.run();
            const Waypoint best = search.best();
            if (end == RouteSearch::End::Won)
                return {.verdict = Verdict::Winnable, .route = best.route};
            if (countOf(best.taken) > countOf(bestTaken))
                bestTaken = best.taken;
            for (size_t coin = 0; coin < best.taken.size(); ++coin)
                m_everTaken[coin] = m_everTaken[coin] || best.taken[coin];

            // Out of memory while still gaining coins: keep the route so far, less its riskiest end.
            constexpr int margin = 3;
            if (end == RouteSearch::End::MemoryFull && countOf(best.taken) > countOf(from.taken) + margin) {
                from = search.best(margin);
                continue;
            }
            from = start;
            ++m_failures;
            for (size_t coin = 0; coin < best.taken.size(); ++coin)
                m_urgency[coin] += best.taken[coin] ? 0 : 1;
        }
        return giveUp(bestTaken);
    }

private:
    static int countOf(const std::vector<bool>& taken)
    {
        return static_cast<int>(std::count(taken.begin(), taken.end(), true));
    }

    SearchSettings settingsFor(int attempt)
    {
        constexpr int mostThorough = 7;
        SearchSettings settings{std::min(m_failures / 2, mostThorough), m_options->shortestHold,
                                static_cast<quint64>(attempt), m_urgency,
                                [this](int states, int coins) { return keepGoing(states, coins); }};
        // Coins left behind may only have been hard, and chasing them first can lead astray too.
        if (m_failures % 4 == 2)
            std::ranges::fill(settings.urgency, 0);
        return settings;
    }

    bool keepGoing(int statesTried, int coins)
    {
        m_progress = {std::max(m_progress.goalsReached, coins), m_timeline.coinCount(),
                      m_progress.statesTried + statesTried};
        if (m_options->onProgress)
            m_options->onProgress(m_progress);
        return !m_deadline.hasExpired() && !(m_options->isCancelled && m_options->isCancelled());
    }

    Solution giveUp(const std::vector<bool>& bestTaken) const
    {
        const bool eachWasTaken = countOf(m_everTaken) == m_timeline.coinCount();
        Solution solution;
        for (int coin = 0; coin < m_timeline.coinCount(); ++coin) {
            if (!(eachWasTaken ? bestTaken : m_everTaken)[coin])
                solution.unreached.append(m_timeline.coinCell(coin));
        }
        solution.reason =
            eachWasTaken
                ? tr("Each coin was reached, but no route was found that takes them all")
                : tr("No way was found to %n coin(s)", nullptr, static_cast<int>(solution.unreached.size()));
        return solution;
    }

    const SolveOptions* m_options;
    QDeadlineTimer m_deadline;
    Level m_level;
    ActorTimeline m_timeline;
    DistanceField m_distances;
    std::vector<int> m_urgency;
    std::vector<bool> m_everTaken;
    int m_failures = 0;
    SolveProgress m_progress;
};

} // namespace

Solution solvePlatformer(const LevelSchema& level, const SolveOptions& options)
{
    const QDeadlineTimer deadline(options.timeLimit);
    const Reach reach(level.rows, Reach::Limit::Jumps);
    if (const std::optional<Solution> disproof = PlatformerSolver::disprove(level.rows, reach))
        return *disproof;
    return PlatformerSolver(level.rows, reach, options, deadline).search();
}

} // namespace tilecade
