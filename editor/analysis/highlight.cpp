#include "analysis/highlight.h"

#include <QSet>

namespace tilecade {

Highlight Highlight::of(const Blockers& blockers)
{
    return {Kind::Blockers, blockers.sentence, blockers.cells, {blockers.goal}};
}

Highlight Highlight::of(const Repair& repair)
{
    Highlight highlight{.kind = Kind::Repair, .caption = repair.title, .edits = repair.edits};
    for (const CellEdit& edit : repair.edits)
        highlight.cells.append(edit.cell);
    return highlight;
}

QRect Highlight::bounds() const
{
    if (kind == Kind::Move)
        return QRectF(spot - QPointF(0.5, 0.5), QSizeF(1, 1)).toAlignedRect();
    QRect area;
    for (const QPoint cell : cells.isEmpty() ? goals : cells)
        area |= QRect(cell, cell);
    return area;
}

QList<QList<QPoint>> groupNearbyCells(const QList<QPoint>& cells)
{
    constexpr int reach = 3;
    QList<QPoint> seeds = cells;
    std::ranges::sort(seeds, {}, [](QPoint cell) { return std::pair(cell.x(), cell.y()); });
    QSet<QPoint> left(cells.begin(), cells.end());
    QList<QList<QPoint>> groups;
    for (const QPoint seed : std::as_const(seeds)) {
        if (!left.remove(seed))
            continue;
        QList<QPoint>& group = groups.emplace_back(QList<QPoint>{seed});
        for (qsizetype next = 0; next < group.size(); ++next) {
            for (int dy = -reach; dy <= reach; ++dy) {
                for (int dx = -reach; dx <= reach; ++dx) {
                    if (const QPoint cell = group[next] + QPoint(dx, dy); left.remove(cell))
                        group.append(cell);
                }
            }
        }
    }
    return groups;
}

} // namespace tilecade
