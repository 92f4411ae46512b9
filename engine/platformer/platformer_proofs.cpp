#include "platformer/platformer_proofs.h"

#include "platformer/level_parser.h"
#include "platformer/reach.h"
#include "platformer/reach_graph.h"
#include "platformer/symbols.h"

namespace tilecade {
namespace {

class PlatformerRefuter {
    Q_DECLARE_TR_FUNCTIONS(PlatformerSolver)

public:
    PlatformerRefuter(const SymbolGrid& rows, const Budget& budget)
        : m_rows(rows), m_budget(budget), m_stop(budget.stopCheck()), m_coins(rows.findAll(platformer::coin)),
          m_lattice(rows, Lattice::Fireballs::Unavoidable), m_flood(m_lattice)
    {}

    std::optional<Solution> run()
    {
        m_flood.addStart();
        if (!m_flood.spread(m_stop))
            return std::nullopt;
        QList<QPoint> lost = m_coins;
        lost.removeIf([this](QPoint coin) { return m_flood.touchesCoin(coin); });
        return lost.isEmpty() ? refuteByOrder() : explainLost(lost);
    }

private:
    static Solution refutation(const QList<QPoint>& coins, const QString& reason)
    {
        return {.verdict = Verdict::Unwinnable, .unreached = coins, .reason = reason};
    }

    Solution explainLost(const QList<QPoint>& lost)
    {
        QList<QPoint> tooFar = lost;
        if (m_lattice.hasDeadlyFire()) {
            const Lattice withoutFire(m_rows, Lattice::Fireballs::Ignored);
            LatticeFlood flood(withoutFire);
            flood.addStart();
            flood.spread(m_stop, [&] {
                tooFar.removeIf([&](QPoint coin) { return flood.touchesCoin(coin); });
                return tooFar.isEmpty();
            });
            tooFar.removeIf([&](QPoint coin) { return flood.touchesCoin(coin); });
        }
        QStringList reasons;
        if (!tooFar.isEmpty())
            reasons.append(tr("%n coin(s) cannot be reached by any jump or wall kick", nullptr,
                              static_cast<int>(tooFar.size())));
        if (const auto burning = static_cast<int>(lost.size() - tooFar.size()); burning > 0)
            reasons.append(tr("A fireball that nobody can pass guards %n coin(s)", nullptr, burning));
        return refutation(lost, reasons.join(u"; "));
    }

    /// A win takes the coins one after another, so of any two, one must lead to the other.
    std::optional<Solution> refuteByOrder() const
    {
        const std::optional<ReachGraph> graph = ReachGraph::of(m_lattice, m_flood, m_coins, {}, m_budget);
        if (!graph)
            return std::nullopt;
        const auto count = static_cast<int>(m_coins.size());
        QList<QPoint> rivals;
        bool areAllDeadEnds = true;
        for (int coin = 0; coin < count; ++coin) {
            for (int other = 0; other < count; ++other) {
                if (graph->excludeEachOther(coin, other)) {
                    rivals.append(m_coins[coin]);
                    areAllDeadEnds = areAllDeadEnds && graph->countReached(coin, count) <= 1;
                    break;
                }
            }
        }
        if (rivals.isEmpty())
            return std::nullopt;
        const auto number = static_cast<int>(rivals.size());
        return refutation(
            rivals,
            areAllDeadEnds
                ? tr("There is no way back from %n coin(s), and only one can come last", nullptr, number)
                : tr("Different one-way drops lead to %n coin(s), so no run takes them all", nullptr,
                     number));
    }

    SymbolGrid m_rows;
    Budget m_budget;
    StopCheck m_stop;
    QList<QPoint> m_coins;
    Lattice m_lattice;
    LatticeFlood m_flood;
};

/// `touched` may include obstacles, and `standsOn` is asked about each floor.
template <typename CoinTest, typename FloorTest>
ReachBound reachBoundOf(const SymbolGrid& rows, CellMap<bool> touched, CoinTest touchesCoin,
                        FloorTest standsOn)
{
    ReachBound bound{std::move(touched), CellMap<bool>(rows.size()), {}};
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (LevelParser::obstacleFromSymbol(symbol))
            bound.touched[cell] = false;
        else if (symbol == platformer::coin && !touchesCoin(cell))
            bound.lostGoals.append(cell);
    });
    for (const Floor& floor : floorsOf(rows)) {
        for (int x = floor.first; x <= floor.last; ++x)
            bound.stood[{x, floor.row}] = standsOn(Floor{floor.row, x, x});
    }
    return bound;
}

} // namespace

std::optional<Solution> refutePlatformer(const LevelSchema& level, const Budget& budget)
{
    if (2 * LatticeFlood::bytesFor(level.rows.size()) > budget.bytes)
        return std::nullopt;
    return PlatformerRefuter(level.rows, budget).run();
}

std::optional<ReachBound> boundPlatformer(const LevelSchema& level, const Budget& budget)
{
    // The rest is for the rougher bound.
    constexpr double shareOfFlood = 0.8;
    const SymbolGrid& rows = level.rows;
    if (LatticeFlood::bytesFor(rows.size()) <= budget.bytes) {
        StopCheck stop = (budget.deadline.isForever() ? budget : budget.share(shareOfFlood)).stopCheck();
        const Lattice lattice(rows, Lattice::Fireballs::Unavoidable);
        LatticeFlood flood(lattice);
        flood.addStart();
        if (flood.spread(stop)) {
            return reachBoundOf(
                rows, flood.touchedCells(), [&](QPoint coin) { return flood.touchesCoin(coin); },
                [&](const Floor& floor) { return flood.standsOn(floor); });
        }
    }
    if (budget.isSpent())
        return std::nullopt;
    const Reach reach(rows, Reach::Limit::Jumps);
    return reachBoundOf(
        rows, reach.cells(), [&](QPoint coin) { return reach.hasCell(coin); },
        [&](const Floor& floor) { return reach.hasCell(floor.cells().topLeft()); });
}

std::optional<TrapSuspects> suspectPlatformerTraps(const LevelSchema& level, const Budget& budget)
{
    if (2 * LatticeFlood::bytesFor(level.rows.size()) > budget.bytes)
        return std::nullopt;
    StopCheck stop = budget.stopCheck();
    const Lattice lattice(level.rows, Lattice::Fireballs::Unavoidable);
    LatticeFlood flood(lattice);
    flood.addStart();
    if (!flood.spread(stop))
        return std::nullopt;
    std::vector<Floor> floors = floorsOf(level.rows);
    std::erase_if(floors, [&](const Floor& floor) { return !flood.standsOn(floor); });
    const QList<QPoint> coins = level.rows.findAll(platformer::coin);
    const std::optional<ReachGraph> graph = ReachGraph::of(lattice, flood, coins, floors, budget);
    if (!graph)
        return std::nullopt;

    TrapSuspects suspects;
    auto node = static_cast<int>(coins.size());
    for (const Floor& floor : floors) {
        QList<QPoint> behind;
        bool isTrap = false;
        for (int coin = 0; coin < coins.size(); ++coin) {
            if (!graph->leadsTo(node, coin))
                behind.append(coins[coin]);
            isTrap = isTrap || graph->excludeEachOther(node, coin);
        }
        for (int x = floor.first; x <= floor.last; ++x)
            suspects.add({x, floor.row}, isTrap || behind.size() == coins.size(), behind);
        ++node;
    }
    return suspects;
}

} // namespace tilecade
