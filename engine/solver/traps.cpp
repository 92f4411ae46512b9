#include "solver/traps.h"

#include "timing/floor_search.h"

#include <map>

namespace tilecade {
namespace {

using timing::Runner;

class TrapCheck {
public:
    TrapCheck(TimingModel& model, TrapSuspects suspects, const Budget& budget)
        : m_model(&model), m_track(model, budget), m_suspects(std::move(suspects)),
          m_mostBytes(budget.bytes / 2)
    {}

    std::optional<Traps> run(const Route& win)
    {
        Traps traps = witnessed();
        traps.isComplete = m_suspects.isOnlyPlaceLost && allOthersLeadTo(floorsBeforeFirstGoal(win));
        const bool isEmpty = traps.cells.isEmpty() && traps.pointsOfNoReturn.isEmpty();
        return isEmpty && m_track.stop.hasStopped() ? std::nullopt : std::optional(traps);
    }

private:
    int floorOf(QPoint feet) const { return m_model->floorOf(feet + QPoint(0, 1)); }

    /// The suspects that some run gets stuck in.
    Traps witnessed()
    {
        struct Suspect {
            QPoint cell;
            /// Null for a trap.
            const QList<QPoint>* goalsBehind = nullptr;
        };
        Traps traps = m_suspects.suspected;
        std::map<int, Suspect> open;
        for (const QPoint cell : m_suspects.suspected.cells)
            open.try_emplace(floorOf(cell), Suspect{cell});
        for (const Traps::PointOfNoReturn& point : m_suspects.suspected.pointsOfNoReturn) {
            for (const QPoint cell : point.cells)
                open.try_emplace(floorOf(cell), Suspect{cell, &point.goalsLeftBehind});
        }
        const auto confirm = [&](const Runner& runner) {
            const auto isLeft = [&](QPoint goal) {
                return !runner.goalsTaken().testBit(m_track.course.goals.indexOf(goal));
            };
            const auto suspect = open.find(runner.stance(0).floor.value_or(0));
            if (suspect != open.end() &&
                (!suspect->second.goalsBehind || std::ranges::any_of(*suspect->second.goalsBehind, isLeft)))
                open.erase(suspect);
            return open.empty();
        };
        const auto distance = [&](QPointF place) {
            double least = std::numeric_limits<double>::max();
            for (const auto& [floor, suspect] : open)
                least = std::min(least, (place - suspect.cell).manhattanLength());
            return least;
        };
        if (!open.empty()) {
            constexpr int mostTries = 150;
            timing::searchFloors({m_track, m_model->createGame(1)},
                                 {confirm, distance, mostTries, m_mostBytes});
        }
        const auto isOpen = [&](QPoint cell) { return open.contains(floorOf(cell)); };
        traps.cells.removeIf(isOpen);
        for (Traps::PointOfNoReturn& point : traps.pointsOfNoReturn)
            point.cells.removeIf(isOpen);
        traps.pointsOfNoReturn.removeIf([](const auto& point) { return point.cells.isEmpty(); });
        return traps;
    }

    /// From these, the rest of the win takes every goal.
    std::map<int, QPointF> floorsBeforeFirstGoal(const Route& win)
    {
        std::map<int, QPointF> floors;
        Runner runner(m_track, m_model->createGame(1));
        for (const quint64 stage = runner.stage(); runner.stage() == stage && runner.tick() < win.ticks();) {
            if (const std::optional<int> floor = runner.stance(0).floor)
                floors.emplace(*floor, runner.stance(0).place);
            if (!runner.step(win.inputsAt(runner.tick())) || m_track.stop.shouldStop())
                break;
        }
        return floors;
    }

    /// A player who is put on any floor that is not a suspect gets to one of the safe ones.
    bool allOthersLeadTo(std::map<int, QPointF> safe)
    {
        constexpr size_t mostFloors = 2000;
        constexpr int mostTries = 100;
        if (!m_suspects.suspected.pointsOfNoReturn.isEmpty())
            return false;
        std::map<int, QList<QPoint>> open;
        for (const QPoint cell : m_suspects.stood)
            open[floorOf(cell)].append(cell);
        for (const QPoint cell : m_suspects.suspected.cells)
            open.erase(floorOf(cell));
        const auto distance = [&](QPointF place) {
            double least = std::numeric_limits<double>::max();
            for (const auto& [floor, there] : safe)
                least = std::min(least, (place - there).manhattanLength());
            return least;
        };
        const auto isSafe = [&](const Runner& runner) {
            return safe.contains(runner.stance(0).floor.value_or(0));
        };
        // Those near the safe floors first, so that each needs only a short way.
        while (!open.empty() && open.size() < mostFloors) {
            const auto [floor, cells] = *std::ranges::min_element(
                open, {}, [&](const auto& entry) { return distance(entry.second.first()); });
            open.erase(floor);
            const auto leadsToSafety = [&](QPoint cell) {
                return timing::searchFloors({m_track, m_model->createGameAt(cell)},
                                            {isSafe, distance, mostTries, m_mostBytes});
            };
            // A fireball may be in one of the cells.
            const std::array starts{cells[cells.size() / 2], cells.first(), cells.last()};
            if (!safe.contains(floor) && std::ranges::none_of(starts, leadsToSafety))
                return false;
            safe.emplace(floor, starts.front());
        }
        return open.empty();
    }

    TimingModel* m_model;
    timing::Track m_track;
    TrapSuspects m_suspects;
    size_t m_mostBytes;
};

} // namespace

std::optional<Traps> findTraps(const ResolvedLevel& level, const Route& win, const Budget& budget)
{
    const AnalysisHooks& hooks = analysisHooksOf(level.kind());
    if (!hooks.suspectTraps || !hooks.timingModel || win.scripts.size() != 1)
        return std::nullopt;
    std::optional<TrapSuspects> suspects = hooks.suspectTraps(level.schema(), budget);
    if (!suspects)
        return std::nullopt;
    const std::unique_ptr<TimingModel> model = hooks.timingModel(level.schema());
    return TrapCheck(*model, std::move(*suspects), budget).run(win);
}

} // namespace tilecade
