#include "solver/repair.h"

#include "repair/easing.h"
#include "solver/gentlest.h"

#include <algorithm>

namespace tilecade {
namespace repairs {
namespace {

/// A player's box before each tick of a route, as far as a jump that begins at the move can last.
std::vector<QRectF> trackAround(const TimedMove& move, Game& game, const Route& route, const Budget& budget)
{
    const int end = std::min(route.ticks(), move.tick + 3 * ticksPerSecond);
    std::vector<QRectF> track{game.avatar(move.player).box};
    for (StopCheck stop = budget.stopCheck(); game.tick() < end && !stop.shouldStop();) {
        game.step(route.inputsAt(game.tick()));
        track.push_back(game.avatar(move.player).box);
    }
    return track;
}

class EasingSearch {
public:
    EasingSearch(const ResolvedLevel& level, const Route& route, const TimedMove& move, const Budget& budget)
        : m_level(level), m_route(route), m_move(move), m_budget(budget)
    {}

    /// Measures each way near the move, and finds a whole route only for the best.
    QList<Repair> run(const QList<QList<Plan>>& ways) const
    {
        QList<Repair> ranked;
        const Budget measuring = m_budget.share(0.5);
        for (const QList<Plan>& plans : ways) {
            if (const std::optional<Repair> repair = smallestOf(plans, measuring))
                ranked.append(*repair);
        }
        std::ranges::stable_sort(ranked, {}, [](const Repair& repair) {
            return std::tuple(!isComfortable(repair), repair.edits.size(), -repair.window.value_or(0));
        });
        QList<Repair> found;
        for (Repair& repair : ranked) {
            const auto isPartOfIt = [&](const Repair& other) {
                return std::ranges::all_of(other.edits,
                                           [&](CellEdit edit) { return repair.edits.contains(edit); });
            };
            if (found.size() < mostRepairs && std::ranges::none_of(found, isPartOfIt) && findRoute(repair))
                found.append(repair);
        }
        return found;
    }

private:
    static bool isComfortable(const Repair& repair) { return repair.window > TimedMove::widestTightWindow; }

    Result<ResolvedLevel> levelAfter(const Repair& repair) const
    {
        LevelSchema edited = m_level.schema();
        edited.rows = repair.appliedTo(edited.rows);
        return ResolvedLevel::of(edited);
    }

    /// The first plan after which the move is not tight, or else the one that widens it most.
    std::optional<Repair> smallestOf(const QList<Plan>& plans, const Budget& budget) const
    {
        std::optional<Repair> best;
        for (const Plan& plan : plans) {
            if (budget.isSpent() || (best && isComfortable(*best)))
                break;
            Repair repair = repairOf(plan);
            if (const Result<ResolvedLevel> after = levelAfter(repair))
                repair.window = windowAfterEdit({m_level, *after, m_route, m_move.tick}, budget.share(0.5));
            if (repair.window > (best ? best->window : m_move.window))
                best = repair;
        }
        return best;
    }

    bool findRoute(Repair& repair) const
    {
        if (m_budget.isSpent())
            return false;
        const std::optional<RatedRoute> rated =
            gentlestAfterEdit({m_level, *levelAfter(repair), m_route, m_move.tick}, m_budget.share(0.5));
        if (rated)
            repair.route = rated->route;
        return rated.has_value();
    }

    const ResolvedLevel& m_level;
    const Route& m_route;
    const TimedMove& m_move;
    const Budget& m_budget;
};

} // namespace
} // namespace repairs

QList<Repair> makeEasier(const ResolvedLevel& level, const RatedRoute& gentlest, int move,
                         const Budget& budget)
{
    using namespace repairs;
    const std::optional<LevelUnderRepair> subject = LevelUnderRepair::of(level);
    const Result<std::unique_ptr<Game>> game =
        level.start(0, static_cast<int>(gentlest.route.scripts.size()));
    if (!subject || !game || move < 0 || move >= gentlest.moves.size())
        return {};
    const TimedMove& tight = gentlest.moves[move];
    const std::vector<QRectF> track = trackAround(tight, **game, gentlest.route, budget);
    return EasingSearch(level, gentlest.route, tight, budget)
        .run(findEasingCandidates(*subject, track, tight.tick));
}

} // namespace tilecade
