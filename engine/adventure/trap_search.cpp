#include "adventure/trap_search.h"

#include "adventure/random_move.h"
#include "adventure/winning_nodes.h"

#include <set>

namespace tilecade::adventure {
namespace {

struct ReadingOrder {
    bool operator()(QPoint a, QPoint b) const { return isReadBefore(a, b); }
};

/// What the bound says of a player who stands in a cell, whatever their boots.
struct Suspicion {
    bool isTrap = true;
    /// Otherwise: the coins that cannot be reached from there.
    QList<QPoint> coinsBehind = {};
};

using Suspicions = std::map<QPoint, Suspicion, ReadingOrder>;

Suspicions suspicionsOf(PartyReach& reach, const WinningNodes& winning, const std::vector<QList<QPoint>>& behind)
{
    const FloorGraph& graph = reach.heroGraph();
    std::map<int, Suspicion> byFloor;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if (graph.node(node).kind != FloorGraph::Node::Kind::Floor)
            continue;
        Suspicion& suspicion = byFloor[graph.node(node).floor];
        if (!winning.has(node))
            continue;
        if (std::exchange(suspicion.isTrap, false))
            suspicion.coinsBehind = behind[node];
        suspicion.coinsBehind.removeIf([&](QPoint coin) { return !behind[node].contains(coin); });
    }
    Suspicions byCell;
    for (const auto& [floor, suspicion] : byFloor) {
        if ((!suspicion.isTrap && suspicion.coinsBehind.isEmpty()) || reach.isSpent())
            continue;
        const QRect cells = graph.floors().cellsOf(floor);
        reach.terrain().floors.forEachRun(cells.top() + 1, cells.left(), cells.right(), [&](int first, int last) {
            for (int column = first; column <= last; ++column)
                byCell.try_emplace({column, cells.top()}, suspicion);
        });
    }
    return byCell;
}

/// Plays random moves from the places least tried, and notes the suspected cells that it stands in.
class WitnessSearch final : public Rollout {
public:
    WitnessSearch(const LevelSchema& level, Suspicions suspicions, const Budget& budget)
        : m_suspicions(std::move(suspicions)), m_stop(budget.stopCheck()), m_game(level),
          m_mostStarts(budget.bytes / 2 / bytesPerAdventureGame(level.rows))
    {
        m_game.lookUpFireballsIn(m_timeline);
    }

    /// False if the budget has run out.
    bool run()
    {
        constexpr int triesPerPlace = 64;
        std::vector<AdventureGame> starts{m_game};
        std::set<std::pair<int, size_t>> queue{{0, 0}};
        std::set<quint64> known;
        while (!m_suspicions.empty() && queue.begin()->first < triesPerPlace && !isStopped()) {
            const auto [tries, start] = queue.extract(queue.begin()).value();
            queue.emplace(tries + 1, start);
            m_game = starts[start];
            if (playRandomMove(*this) && starts.size() < m_mostStarts && known.insert(placeKey()).second) {
                queue.emplace(0, starts.size());
                starts.push_back(m_game);
            }
        }
        return !m_stop.hasStopped();
    }

    Traps traps() const
    {
        Traps traps;
        for (const auto& [cell, found] : m_confirmed) {
            QList<Traps::PointOfNoReturn>& points = traps.pointsOfNoReturn;
            const auto point = std::ranges::find(points, found.coinsBehind, &Traps::PointOfNoReturn::goalsLeftBehind);
            if (found.isTrap)
                traps.cells.append(cell);
            else if (point == points.end())
                points.append({{cell}, found.coinsBehind});
            else
                point->cells.append(cell);
        }
        return traps;
    }

    const Game& game() const override { return m_game; }
    int shortestHold() const override { return 1; }
    Random& random() override { return m_random; }
    bool isStopped() override { return m_stop.shouldStop(); }
    bool hold(const Inputs& inputs, int ticks) override
    {
        for (; ticks > 0 && m_game.status() == Status::Playing; --ticks) {
            m_game.step(inputs);
            if (m_game.status() == Status::Playing && isSettled(m_game))
                confirmCell();
        }
        return m_game.status() == Status::Playing && !isStopped();
    }

private:
    const Body& body() const { return m_game.party().front().body; }
    QPoint feetCell() const { return {cellOf(body().box().x + body().box().width / 2), body().box().cells().bottom()}; }
    quint64 placeKey() const
    {
        return (Checksum() << Vector(feetCell()) << (body().speedBootsTicks > 0) << (body().jumpBootsTicks > 0)).value();
    }

    void confirmCell()
    {
        const auto suspected = m_suspicions.find(feetCell());
        if (suspected == m_suspicions.end())
            return;
        const auto isLeft = [this](QPoint coin) { return m_game.actors().hasCoinAt(coin); };
        if (suspected->second.isTrap || std::ranges::any_of(suspected->second.coinsBehind, isLeft))
            m_confirmed.insert(m_suspicions.extract(suspected));
    }

    Suspicions m_suspicions;
    Suspicions m_confirmed;
    StopCheck m_stop;
    ActorTimeline m_timeline;
    AdventureGame m_game;
    size_t m_mostStarts;
    Random m_random;
};

} // namespace

std::optional<Traps> searchTraps(const LevelSchema& level, PartyReach& reach, const Budget& budget)
{
    const std::optional<WinningNodes> winning = WinningNodes::of(reach);
    const auto behind = winning ? winning->coinsBehind() : std::nullopt;
    if (!winning || !behind)
        return std::nullopt;
    Suspicions suspicions = suspicionsOf(reach, *winning, *behind);
    if (reach.isSpent())
        return std::nullopt;
    if (suspicions.empty())
        return Traps();
    WitnessSearch search(level, std::move(suspicions), budget);
    return search.run() ? std::optional(search.traps()) : std::nullopt;
}

} // namespace tilecade::adventure
