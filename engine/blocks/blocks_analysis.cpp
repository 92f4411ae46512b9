#include "blocks/blocks_analysis.h"

#include "blocks/blocks_game.h"
#include "replay/route_marks.h"

namespace tilecade {
namespace {

QList<RouteMark> placementsInOrder(const LevelSchema& level, const Solution& win, const Budget& budget)
{
    BlocksGame game(level, win.seed);
    return gatherRouteMarks(game, win, budget, [&game] {
        QList<RouteMark> placed;
        for (const QList<QPoint>& cells : game.lastPlacements())
            placed.append({cells, blocks::filled});
        return placed;
    });
}

} // namespace

const AnalysisHooks& blocksAnalysis()
{
    static const AnalysisHooks hooks{.routeMarks = placementsInOrder};
    return hooks;
}

} // namespace tilecade
