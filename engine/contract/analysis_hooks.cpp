#include "contract/analysis_hooks.h"

#include "contract/game_kind.h"

namespace tilecade {

void TrapSuspects::add(QPoint cell, bool isTrap, const QList<QPoint>& goalsBehind)
{
    stood.append(cell);
    QList<Traps::PointOfNoReturn>& points = suspected.pointsOfNoReturn;
    const auto point = std::ranges::find(points, goalsBehind, &Traps::PointOfNoReturn::goalsLeftBehind);
    if (isTrap)
        suspected.cells.append(cell);
    else if (point != points.end())
        point->cells.append(cell);
    else if (!goalsBehind.isEmpty())
        points.append({{cell}, goalsBehind});
}

const AnalysisHooks& analysisHooksOf(const GameKind& kind)
{
    static const AnalysisHooks none;
    return kind.analysis ? *kind.analysis : none;
}

} // namespace tilecade
