#include "repair/gap.h"

#include <algorithm>

namespace tilecade::repairs {
namespace {

constexpr int longestConceivableJump = 30;

} // namespace

Gap::Gap(const LevelUnderRepair& level, QPoint from, QPoint to, std::vector<const MoveSet*> moveSets)
    : m_level(&level), m_from(from), m_to(to), m_moveSets(std::move(moveSets))
{
    constexpr QMargins around(3, highestRoof + 1, 3, 12);
    m_area = (QRect::span(from, to) + around) & level.terrain().rows().bounds();
}

QList<QPoint> Gap::cells() const
{
    constexpr int deepestLake = 3;
    const Terrain& terrain = m_level->terrain();
    const int level = std::max(m_from.y(), m_to.y()) + 1;
    QList<QPoint> cells;
    for (int step = 1; step <= width(); ++step) {
        const QPoint top(m_from.x() + step * way(), level);
        QPoint bottom = top;
        while (terrain.isFree(bottom) && bottom.y() < level + deepestLake)
            bottom += down;
        const QPoint cell = terrain.contains(bottom) && terrain.at(bottom) == CellRole::Lava ? bottom : top;
        if (terrain.canBuildIn(cell))
            cells.append(cell);
    }
    return cells;
}

bool Gap::canJump(const SymbolGrid& piece, QPoint to) const
{
    return std::ranges::any_of(m_moveSets, [&](const MoveSet* moveSet) {
        return m_level->model().canJump(piece, m_from - m_area.topLeft(), to - m_area.topLeft(), *moveSet);
    });
}

int Gap::widestJump() const
{
    SymbolGrid piece = m_level->terrain().rows().section(m_area);
    const QPoint edge = m_to - m_area.topLeft();
    for (int gap = width(); gap > 0; --gap) {
        const QPoint to(m_from.x() + (gap + 1) * way(), m_to.y());
        for (int y = edge.y(); y < piece.height(); ++y)
            piece.set({to.x() - m_area.left(), y}, piece.at({edge.x(), y}));
        if (gap <= longestConceivableJump && canJump(piece, to))
            return gap;
    }
    return 0;
}

QList<QPoint> Gap::roof() const
{
    const Terrain& terrain = m_level->terrain();
    QList<QPoint> cells;
    for (int step = 0; step <= width() + 1; ++step) {
        QPoint cell(m_from.x() + step * way(), std::min(m_from.y(), m_to.y()));
        while (terrain.isFree(cell) && cell.y() > m_from.y() - highestRoof)
            cell += up;
        if (terrain.contains(cell) && terrain.isSolid(cell))
            cells.append(cell);
    }
    return cells;
}

int Gap::freeRows() const
{
    int rows = highestRoof;
    for (const QPoint cell : roof())
        rows = std::min(rows, m_from.y() - cell.y());
    return rows;
}

std::optional<int> Gap::rowsNeeded() const
{
    if (roof().isEmpty() || width() > longestConceivableJump)
        return std::nullopt;
    const Terrain& terrain = m_level->terrain();
    SymbolGrid piece = terrain.rows().section(m_area);
    const Symbol wall = terrain.rows().at(roof().first());
    for (int rows = freeRows() + 1; rows <= highestRoof && m_from.y() - rows + 1 >= m_area.top(); ++rows) {
        // The roof goes up by a row, everywhere above both floors.
        const int y = m_from.y() - rows + 1 - m_area.top();
        for (int x = 0; x < piece.width() && y + m_area.top() <= m_to.y(); ++x) {
            if (m_level->model().roleOf(piece.at({x, y})) != CellRole::Wall)
                continue;
            piece.set({x, y}, emptySymbol);
            if (y > 0)
                piece.set({x, y - 1}, wall);
        }
        if (canJump(piece, m_to))
            return rows;
    }
    return std::nullopt;
}

} // namespace tilecade::repairs
