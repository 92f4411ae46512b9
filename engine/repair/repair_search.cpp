#include "repair/repair_search.h"

#include "core/parallel.h"
#include "repair/candidates.h"
#include "repair/verification.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace tilecade {
namespace repairs {
namespace {

/// Two threads each take the next candidate, verify it and minimise it.
class RepairSearch {
public:
    using Listener = std::function<void(const QList<Repair>&)>;

    RepairSearch(const LevelUnderRepair& level, const Solution& failure, const Budget& budget,
                 Listener onFound)
        : m_level(level), m_candidates(level), m_hazards(level.hazardsNear(failure.unreached)),
          m_budget(budget), m_onFound(std::move(onFound))
    {}

    QList<Repair> run()
    {
        const auto work = [this] {
            while (const std::optional<Attempt> attempt = nextAttempt())
                finish(*attempt, carryOut(*attempt));
        };
        runInParallel(work, work);
        return m_found;
    }

private:
    static constexpr int mostAttempts = 24;
    static constexpr int mostAttemptsAfterFirstRepair = 6;

    struct Attempt {
        int number = 0;
        Margin margin = Margin::None;
        qint64 effort = 0;
        std::optional<Plan> plan = std::nullopt;
    };

    /// Until something works, each failure brings another margin or a longer search.
    std::optional<Attempt> nextAttempt()
    {
        const std::scoped_lock planning(m_candidatesMutex);
        Attempt attempt;
        {
            const std::scoped_lock lock(m_mutex);
            if (m_attempts >= m_lastAttempt || m_found.size() >= mostRepairs || m_budget.isSpent())
                return std::nullopt;
            const Margin solo = m_level.mobility().hasPartner() ? Margin::Solo : Margin::None;
            const std::array margins{Margin::None, solo, Margin::Small, Margin::Wide};
            attempt = m_firstSuccess.value_or(Attempt{.margin = margins.at(m_failures % margins.size()),
                                                      .effort = usualEffort << m_failures / 4});
            attempt.number = m_attempts++;
        }
        attempt.plan = m_candidates.propose(attempt.margin, m_budget);
        return attempt;
    }

    /// The jump graph knows nothing of what moves, so a plan that fails is tried again without any of that.
    std::optional<VerifiedPlan> carryOut(const Attempt& attempt) const
    {
        if (!attempt.plan)
            return std::nullopt;
        std::optional<VerifiedPlan> verified;
        if (!attempt.plan->isEmpty())
            verified = verify(m_level, *attempt.plan, attempt.effort, m_budget);
        if (!verified && !m_hazards.isEmpty()) {
            // Another order leaves other ones removed.
            QList<QPoint> hazards = m_hazards;
            std::rotate(hazards.begin(), hazards.begin() + attempt.number % hazards.size(), hazards.end());
            verified = verify(m_level, *attempt.plan + removalOf(hazards, m_level.terrain()), attempt.effort,
                              m_budget);
        }
        return verified ? std::optional(minimised(m_level, *verified, m_budget)) : std::nullopt;
    }

    void finish(Attempt attempt, const std::optional<VerifiedPlan>& verified)
    {
        const std::scoped_lock lock(m_mutex);
        if (!verified) {
            ++m_failures;
            return;
        }
        if (!m_firstSuccess) {
            attempt.effort = std::max(usualEffort, 3 * verified->effort);
            m_firstSuccess = attempt;
            m_lastAttempt = m_attempts + mostAttemptsAfterFirstRepair;
        }
        Repair repair = repairOf(verified->plan);
        repair.route = verified->route;
        // In the order of the attempts, so that it does not matter which thread was faster.
        m_verified.emplace(attempt.number, repair);
        const QList<Repair> before = std::exchange(m_found, {});
        for (const auto& [number, known] : m_verified)
            keep(known);
        if (m_onFound && !std::ranges::equal(before, m_found, {}, &Repair::edits, &Repair::edits))
            m_onFound(m_found);
    }

    /// The same kind of work in about the same place, or all of one and more.
    static bool areAlike(const Repair& smaller, const Repair& larger)
    {
        const int near = smaller.title == larger.title ? 3 : 0;
        return std::ranges::all_of(smaller.edits, [&](const CellEdit& edit) {
            return std::ranges::any_of(larger.edits, [&](const CellEdit& other) {
                return (edit.cell - other.cell).manhattanLength() <= near;
            });
        });
    }

    void keep(const Repair& repair)
    {
        const auto sizeOf = [](const Repair& one) { return one.edits.size(); };
        const auto outdoes = [&](const Repair& one, const Repair& other) {
            const bool isFarSmaller = sizeOf(other) > 2 * sizeOf(one) + 2;
            return isFarSmaller || (sizeOf(one) <= sizeOf(other) && areAlike(one, other));
        };
        if (std::ranges::any_of(m_found, [&](const Repair& known) { return outdoes(known, repair); }))
            return;
        m_found.removeIf([&](const Repair& known) { return outdoes(repair, known); });
        m_found.insert(std::ranges::upper_bound(std::as_const(m_found), sizeOf(repair), {}, sizeOf), repair);
        m_found = m_found.mid(0, mostRepairs);
    }

    const LevelUnderRepair& m_level;
    std::mutex m_candidatesMutex;
    CandidateGenerator m_candidates;
    const QList<QPoint> m_hazards;
    const Budget& m_budget;
    const Listener m_onFound;

    /// For all that follows.
    std::mutex m_mutex;
    int m_attempts = 0;
    int m_lastAttempt = mostAttempts;
    int m_failures = 0;
    std::optional<Attempt> m_firstSuccess;
    std::map<int, Repair> m_verified;
    QList<Repair> m_found;
};

} // namespace
} // namespace repairs

QList<Repair> findRepairs(const ResolvedLevel& level, const Solution& failure, const Budget& budget,
                          const std::function<void(const QList<Repair>&)>& onFound)
{
    const std::optional<repairs::LevelUnderRepair> subject = repairs::LevelUnderRepair::of(level);
    return subject ? repairs::RepairSearch(*subject, failure, budget, onFound).run() : QList<Repair>();
}

} // namespace tilecade
