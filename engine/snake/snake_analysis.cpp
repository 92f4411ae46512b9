#include "snake/snake_analysis.h"

#include "replay/route_marks.h"
#include "snake/snake_game.h"

namespace tilecade {
namespace {

QList<RouteMark> applesInOrder(const LevelSchema& level, const Solution& win, const Budget& budget)
{
    SnakeGame game(level, win.seed);
    return gatherRouteMarks(game, win, budget, [&game] {
        QList<RouteMark> eaten;
        for (const Event& event : game.events()) {
            // The head's jump after a bug apple is a pick-up of nothing.
            if (event.type == EventType::Pickup && event.subject != emptySymbol)
                eaten.append(
                    {{QPoint(static_cast<int>(event.at.x), static_cast<int>(event.at.y))}, event.subject});
        }
        return eaten;
    });
}

} // namespace

const AnalysisHooks& snakeAnalysis()
{
    static const AnalysisHooks hooks{.routeMarks = applesInOrder};
    return hooks;
}

} // namespace tilecade
