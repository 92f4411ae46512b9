#include "adventure/adventure_proofs.h"

#include "adventure/symbols.h"
#include "adventure/trap_suspects.h"
#include "adventure/winning_nodes.h"
#include "contract/shared_options.h"

#include <QCoreApplication>

namespace tilecade {
namespace {

using adventure::PartyReach;
using adventure::WinningNodes;

class AdventureProofs {
    Q_DECLARE_TR_FUNCTIONS(AdventureProofs)

public:
    static QString outOfReach(const SymbolGrid& rows, const QList<QPoint>& goals, int players)
    {
        const auto coins = static_cast<int>(
            std::ranges::count(goals, platformer::coin, [&](QPoint cell) { return rows.at(cell); }));
        if (players > 1) {
            return coins > 0 ? tr("Even two players cannot reach %n coin(s)", nullptr, coins)
                             : tr("The exit is out of reach, even for two players");
        }
        return coins > 0 ? tr("One player alone cannot reach %n coin(s)", nullptr, coins)
                         : tr("The exit is out of reach for one player");
    }

    static QString withHelperHint(const QString& reason)
    {
        return tr("%1; if the level is meant for two, tick \"Needs two\"").arg(reason);
    }

    static QString noWayBack(qsizetype coins)
    {
        return tr("There is no way back from %n coin(s) to the rest of the level", nullptr,
                  static_cast<int>(coins));
    }
};

/// Only a hint hangs on it, so it must not hold up the verdict.
bool mayHelperSuffice(const LevelSchema& level, const Budget& budget)
{
    constexpr std::chrono::milliseconds longest{250};
    const std::unique_ptr<PartyReach> reach = PartyReach::of(level, 2, budget.share(0.5).limitedTo(longest));
    return reach && reach->lostGoals().isEmpty();
}

} // namespace

std::optional<Solution> refuteAdventure(const LevelSchema& level, const Budget& budget)
{
    const int players = fewestPlayers(level);
    std::unique_ptr<PartyReach> reach = PartyReach::of(level, players, budget);
    if (!reach)
        return std::nullopt;
    if (const QList<QPoint> lost = reach->lostGoals(); !lost.isEmpty()) {
        reach.reset();
        QString reason = AdventureProofs::outOfReach(level.rows, lost, players);
        if (players == 1 && level.rows.find(adventure::helper) && mayHelperSuffice(level, budget))
            reason = AdventureProofs::withHelperHint(reason);
        return Solution{.verdict = Verdict::Unwinnable, .unreached = lost, .reason = reason};
    }
    const std::optional<WinningNodes> winning = players == 1 ? WinningNodes::of(*reach) : std::nullopt;
    if (!winning || winning->has(0))
        return std::nullopt;
    return Solution{.verdict = Verdict::Unwinnable,
                    .unreached = winning->conflictingGoals(),
                    .reason = AdventureProofs::noWayBack(winning->conflictingGoals().size())};
}

std::optional<ReachBound> boundAdventure(const LevelSchema& level, const Budget& budget)
{
    const std::unique_ptr<PartyReach> reach = PartyReach::of(level, fewestPlayers(level), budget);
    return reach ? std::optional(reach->bound()) : std::nullopt;
}

std::optional<TrapSuspects> suspectAdventureTraps(const LevelSchema& level, const Budget& budget)
{
    const std::unique_ptr<PartyReach> reach =
        fewestPlayers(level) == 1 ? PartyReach::of(level, 1, budget) : nullptr;
    return reach ? adventure::suspectTraps(*reach) : std::nullopt;
}

} // namespace tilecade
