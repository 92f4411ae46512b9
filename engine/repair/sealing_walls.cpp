#include "repair/sealing_walls.h"

#include "core/cell_map.h"

#include <QCoreApplication>

#include <deque>

namespace tilecade::repairs {

QList<QPoint> wallsOfRoom(QPoint inside, QPoint player, const SymbolGrid& rows,
                          const std::function<bool(QPoint)>& isWall)
{
    constexpr qsizetype largestRoom = 60;
    QList<QPoint> room{inside};
    QList<QPoint> walls;
    for (qsizetype index = 0; index < room.size(); ++index) {
        if (room.size() > largestRoom || room[index] == player)
            return {};
        for (const QPoint step : neighbourSteps) {
            const QPoint cell = room[index] + step;
            QList<QPoint>& list = isWall(cell) ? walls : room;
            if (rows.contains(cell) && !list.contains(cell))
                list.append(cell);
        }
    }
    return walls.size() <= Blockers::mostCells ? walls : QList<QPoint>();
}

std::optional<Blockers> findSealingWalls(const ResolvedLevel& level, const QList<QPoint>& goals,
                                         const Budget& budget)
{
    const SymbolGrid& rows = level.schema().rows;
    const std::optional<QPoint> start = rows.find(level.kind().startSymbol().value_or(emptySymbol));
    if (!start || goals.isEmpty())
        return std::nullopt;
    const auto isWall = [&](QPoint cell) { return rows.at(cell) == level.kind().commonSymbols.wall; };
    CellMap<bool> isGoal(rows.size());
    for (const QPoint goal : goals)
        isGoal[goal] = true;
    // A step costs what its cell does, so the first way into a cell is the cheapest.
    CellMap<qint8> cameBy(rows.size(), -1);
    cameBy[*start] = 0;
    std::deque<QPoint> open{*start};
    StopCheck stop = budget.stopCheck();
    while (!open.empty() && !isGoal[open.front()] && !stop.shouldStop()) {
        const QPoint cell = open.front();
        open.pop_front();
        for (int way = 0; way < std::ssize(neighbourSteps); ++way) {
            const QPoint next = cell + neighbourSteps.at(way);
            if (!rows.contains(next) || cameBy[next] >= 0)
                continue;
            cameBy[next] = static_cast<qint8>(way);
            open.insert(isWall(next) ? open.end() : open.begin(), next);
        }
    }
    if (open.empty() || stop.hasStopped())
        return std::nullopt;
    const QPoint goal = open.front();
    QList<QPoint> walls = wallsOfRoom(goal, *start, rows, isWall);
    if (walls.isEmpty()) {
        for (QPoint cell = goal; cell != *start; cell -= neighbourSteps.at(cameBy[cell])) {
            if (isWall(cell))
                walls.append(cell);
        }
    }
    if (walls.isEmpty())
        return std::nullopt;
    return Blockers{walls, QCoreApplication::translate("Blockers", "These walls seal the goal in."), goal};
}

} // namespace tilecade::repairs
