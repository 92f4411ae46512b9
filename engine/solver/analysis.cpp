#include "solver/analysis.h"

#include "contract/analysis_hooks.h"
#include "core/parallel.h"
#include "solver/fastest.h"
#include "solver/gentlest.h"
#include "solver/par.h"
#include "solver/repair.h"
#include "solver/route_check.h"
#include "solver/solo.h"
#include "solver/solver.h"
#include "solver/traps.h"

#include <atomic>
#include <mutex>

namespace tilecade {
namespace {

/// Asks the questions about one level, and collects the answers from both threads.
class Inquiry {
public:
    Inquiry(const ResolvedLevel& level, const AnalysisOptions& options)
        : m_level(&level), m_options(&options), m_hooks(&analysisHooksOf(level.kind()))
    {}

    Analysis run()
    {
        m_solution = findVerdict();
        record([this](Analysis& known) { known.solution = m_solution; });
        if (m_solution.verdict == Verdict::Winnable)
            examineWin();
        else if (!m_level->error())
            examineFailure();
        return m_known;
    }

private:
    const Budget& budget() const { return m_options->budget; }
    bool shouldAnswer(Question question) const
    {
        return m_options->questions.testFlag(question) && !budget().isSpent();
    }

    void record(const std::function<void(Analysis&)>& add)
    {
        const std::scoped_lock lock(m_mutex);
        add(m_known);
        if (m_known.gentlest && m_known.fastest) {
            if (m_known.gentlest->route.ticks() < m_known.fastest->ticks())
                m_known.fastest = m_known.gentlest->route;
            m_known.par = suggestedPar(m_known.gentlest->route, *m_known.fastest);
        }
        if (m_options->onAnswer)
            m_options->onAnswer(m_known);
    }

    Solution findVerdict() const
    {
        // A level that is still undecided by then is better helped by a repair than by a longer search.
        const bool repairsFollow = m_options->questions.testFlag(Question::Repairs) && m_hooks->repairModel;
        SolveOptions options = solveOptionsWithin(budget().share(repairsFollow ? 0.4 : 0.9));
        const Solution& earlier = m_options->earlier.solution;
        options.knownRoute = earlier.route;
        options.otherKnownRoutes = earlier.otherRoutes;
        options.knownSeed = earlier.seed;
        return solveResolvedLevel(*m_level, options);
    }

    void examineFailure()
    {
        if (shouldAnswer(Question::Blockers)) {
            if (const std::optional<Blockers> blockers = findBlockers(*m_level, m_solution, budget()))
                record([&](Analysis& known) { known.blockers = blockers; });
        }
        if (shouldAnswer(Question::Repairs) && m_hooks->repairModel) {
            const auto recordRepairs = [this](const QList<Repair>& repairs) {
                record([&](Analysis& known) { known.repairs = repairs; });
            };
            recordRepairs(findRepairs(*m_level, m_solution, budget(), recordRepairs));
        }
        answerSolo();
    }

    void examineWin()
    {
        constexpr std::array jobs{&Inquiry::answerGentlest, &Inquiry::answerFastest, &Inquiry::answerTraps,
                                  &Inquiry::answerSolo};
        std::atomic<size_t> next = 0;
        const auto work = [&] {
            for (size_t job = next++; job < jobs.size(); job = next++)
                (this->*jobs.at(job))();
        };
        runInParallel(work, work);
    }

    void answerGentlest()
    {
        if (!shouldAnswer(Question::Gentlest))
            return;
        if (const std::optional<RatedRoute> route = findGentlest(*m_level, {m_solution.scripts()}, budget()))
            record([&](Analysis& known) { known.gentlest = route; });
    }

    void answerFastest()
    {
        if (!shouldAnswer(Question::Fastest) || !m_hooks->timingModel)
            return;
        Route start{m_solution.scripts()};
        if (const std::optional<Route>& earlier = m_options->earlier.fastest;
            earlier && earlier->scripts.size() == start.scripts.size()) {
            StopCheck stop = budget().stopCheck();
            if (const std::optional<Route> still = confirmRoute(*m_level, *earlier, stop);
                still && still->ticks() < start.ticks())
                start = *still;
        }
        if (const std::optional<Route> route = findFastest(*m_level, start, budget().share(0.6)))
            record([&](Analysis& known) { known.fastest = route; });
    }

    void answerTraps()
    {
        if (!shouldAnswer(Question::Traps))
            return;
        if (const std::optional<Traps> traps = findTraps(*m_level, {m_solution.scripts()}, budget()))
            record([&](Analysis& known) { known.traps = traps; });
    }

    void answerSolo()
    {
        if (!shouldAnswer(Question::Solo))
            return;
        if (const QList<SoloVerdict> solo = findSoloVerdicts(*m_level, m_solution, budget()); !solo.isEmpty())
            record([&](Analysis& known) { known.solo = solo; });
    }

    const ResolvedLevel* m_level;
    const AnalysisOptions* m_options;
    const AnalysisHooks* m_hooks;
    /// Set before the second thread starts.
    Solution m_solution;
    std::mutex m_mutex;
    Analysis m_known;
};

} // namespace

Analysis analyzeLevel(const LevelSchema& level, const AnalysisOptions& options)
{
    const Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
    if (resolved)
        return Inquiry(*resolved, options).run();
    Analysis unknown{{.reason = resolved.error()}};
    if (options.onAnswer)
        options.onAnswer(unknown);
    return unknown;
}

} // namespace tilecade
