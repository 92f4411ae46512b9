#pragma once

#include "contract/repair_model.h"

#include <utility>

namespace tilecade::repairs {

/// The role of each cell of a level. Outside it there is wall, except for lava below it.
class Terrain {
public:
    Terrain(const SymbolGrid& rows, const RepairModel& model)
        : m_model(&model), m_rows(rows), m_roles(rows.size()), m_links(model.linksIn(rows))
    {
        rows.forEachSymbol([&](QPoint cell, Symbol symbol) { m_roles[cell] = model.roleOf(symbol); });
        model.addRoles(rows, m_roles);
    }

    const SymbolGrid& rows() const { return m_rows; }
    bool contains(QPoint cell) const { return m_roles.contains(cell); }

    /// Spikes count as lava, since they differ only in what they are called.
    CellRole at(QPoint cell) const
    {
        if (contains(cell))
            return m_roles[cell] == CellRole::Spikes ? CellRole::Lava : m_roles[cell];
        return cell.y() >= m_rows.height() ? CellRole::Lava : CellRole::Wall;
    }
    bool hasSpikesAt(QPoint cell) const { return m_roles.value(cell) == CellRole::Spikes; }
    bool isSolid(QPoint cell) const
    {
        switch (at(cell)) {
        case CellRole::Wall:
        case CellRole::Cannon: return true;
        case CellRole::Gate: return !m_areGatesOpen;
        case CellRole::Lock: return m_openers.find(openerOf(cell)) == std::u32string::npos;
        default: return false;
        }
    }
    bool isFixedFloor(QPoint cell) const { return isSolid(cell) || at(cell) == CellRole::Platform; }
    bool isFloor(QPoint cell) const { return isFixedFloor(cell) || at(cell) == CellRole::PartTimeFloor; }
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
    Symbol openerOf(QPoint lock) const { return m_model->openerOf(m_rows.at(lock)); }
    /// For the key or lever in a cell. False if they were open.
    bool openLocksWith(QPoint opener)
    {
        if (m_openers.find(m_rows.at(opener)) != std::u32string::npos)
            return false;
        m_openers += m_rows.at(opener);
        return true;
    }
    const QList<std::pair<QPoint, QPoint>>& links() const { return m_links; }

private:
    const RepairModel* m_model;
    SymbolGrid m_rows;
    CellMap<CellRole> m_roles;
    QList<std::pair<QPoint, QPoint>> m_links;
    std::u32string m_openers;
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
