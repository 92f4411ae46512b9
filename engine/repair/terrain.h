#pragma once

#include "contract/repair_model.h"

#include <utility>

namespace tilecade::repairs {

/// The role of each cell of a level. Outside it there is wall, except for lava below it.
class Terrain {
public:
    Terrain(const SymbolGrid& rows, const RepairModel& model) : m_rows(rows), m_roles(rows.size())
    {
        rows.forEachSymbol([&](QPoint cell, Symbol symbol) { m_roles[cell] = model.roleOf(symbol); });
    }

    const SymbolGrid& rows() const { return m_rows; }
    bool contains(QPoint cell) const { return m_roles.contains(cell); }

    CellRole at(QPoint cell) const
    {
        if (contains(cell))
            return m_roles[cell];
        return cell.y() >= m_rows.height() ? CellRole::Lava : CellRole::Wall;
    }
    bool isSolid(QPoint cell) const
    {
        const CellRole role = at(cell);
        return role == CellRole::Wall || (role == CellRole::Gate && !m_areGatesOpen);
    }
    bool isFloor(QPoint cell) const { return isSolid(cell) || at(cell) == CellRole::Platform; }
    /// A living player can be in it.
    bool isFree(QPoint cell) const { return !isSolid(cell) && at(cell) != CellRole::Lava; }
    bool canStandIn(QPoint cell) const { return isFree(cell) && isFloor(cell + QPoint(0, 1)); }
    bool canBuildIn(QPoint cell) const
    {
        return contains(cell) && (at(cell) == CellRole::Empty || at(cell) == CellRole::Lava);
    }
    bool isOnBorder(QPoint cell) const { return !m_rows.bounds().adjusted(1, 1, -1, -1).contains(cell); }

    /// In reading order.
    QList<QPoint> findAll(CellRole role) const
    {
        QList<QPoint> cells;
        m_rows.forEachSymbol([&](QPoint cell, Symbol /*symbol*/) {
            if (m_roles[cell] == role)
                cells.append(cell);
        });
        return cells;
    }

    /// False if they were open.
    bool openGates() { return !std::exchange(m_areGatesOpen, true); }

private:
    SymbolGrid m_rows;
    CellMap<CellRole> m_roles;
    bool m_areGatesOpen = false;
};

inline constexpr QPoint up(0, -1);
inline constexpr QPoint down(0, 1);
inline constexpr QPoint left(-1, 0);
inline constexpr QPoint right(1, 0);

/// Calls visit(cell) for each cell of an area.
template <typename Visit>
void forEachCell(const QRect& area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            visit(QPoint(x, y));
    }
}

} // namespace tilecade::repairs
