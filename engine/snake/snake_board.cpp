#include "snake/snake_board.h"

#include <algorithm>

namespace tilecade::snake {
namespace {

int countOpenCellsFrom(const SymbolGrid& rows, QPoint start)
{
    CellMap<bool> seen(rows.size());
    std::vector<QPoint> found{start};
    seen[start] = true;
    for (size_t next = 0; next < found.size(); ++next) {
        for (const QPoint step : neighbourSteps) {
            if (const QPoint cell = found[next] + step;
                rows.contains(cell) && !seen[cell] && rows.at(cell) != wall) {
                seen[cell] = true;
                found.push_back(cell);
            }
        }
    }
    return static_cast<int>(found.size());
}

/// A wall with nothing else near it cannot shut anything in, which saves most of the floods.
bool standsAlone(const SymbolGrid& rows, QPoint cell)
{
    const QRect around(cell - QPoint(1, 1), QSize(3, 3));
    return rows.bounds().contains(around) && rows.section(around).findAll(wall).size() == 1;
}

} // namespace

Facing facingNamed(const QString& name)
{
    return allFacings.at(std::max<qsizetype>(0, QStringList{"right", "left", "down", "up"}.indexOf(name)));
}

QPoint cellAfter(QPoint cell, Facing facing, QSize board, bool hasBorders)
{
    const QPoint next = cell + stepOf(facing);
    return hasBorders ? next
                      : QPoint((next.x() + board.width()) % board.width(),
                               (next.y() + board.height()) % board.height());
}

std::deque<Segment> traceSnake(const SymbolGrid& rows, bool hasBorders)
{
    std::deque<Segment> body;
    // Each body cell points one way only, so the trace cannot come back to a cell.
    for (std::optional<QPoint> cell = rows.find(head); cell;) {
        body.push_back({*cell, body.empty() ? Facing::Right : body.back().entered});
        cell.reset();
        for (const Facing facing : allFacings) {
            const QPoint behind = cellAfter(body.back().cell, opposite(facing), rows.size(), hasBorders);
            if (!cell && rows.at(behind) == bodySymbol(facing)) {
                body.back().entered = facing;
                cell = behind;
            }
        }
    }
    return body;
}

SymbolGrid generateWorld(int size, int difficulty, Random& random)
{
    SymbolGrid rows(QSize(size, size));
    const QPoint start(std::max(usualLength, size / 4), size / 2);
    rows.set(start, head);
    for (int behind = 1; behind < usualLength; ++behind)
        rows.set(start - QPoint(behind, 0), bodySymbol(Facing::Right));

    const QRect nearStart(start - QPoint(usualLength, 1), start + QPoint(2, 1));
    std::vector<QPoint> candidates;
    for (int index = 0; index < size * size; ++index) {
        const QPoint cell(index % size, index / size);
        if (!nearStart.contains(cell) && !(cell.y() == start.y() && cell.x() > start.x()))
            candidates.push_back(cell);
    }
    random.shuffle(candidates);

    const auto scale =
        static_cast<int>(std::ranges::count_if(worldSizes, [size](int step) { return step <= size; }));
    const int wanted = 2 * scale * scale * difficulty * difficulty;
    int placed = 0;
    for (auto cell = candidates.begin(); cell != candidates.end() && placed < wanted; ++cell) {
        rows.set(*cell, wall);
        if (standsAlone(rows, *cell) || countOpenCellsFrom(rows, start) == size * size - placed - 1)
            ++placed;
        else
            rows.set(*cell, emptySymbol);
    }
    return rows;
}

} // namespace tilecade::snake
