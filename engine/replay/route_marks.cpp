#include "replay/route_marks.h"

#include "replay/replay.h"

namespace tilecade {

QList<RouteMark> gatherRouteMarks(Game& game, const Solution& win, const Budget& budget,
                                  const std::function<QList<RouteMark>()>& marksOfTick)
{
    const Replay replay{{}, win.seed, win.scripts()};
    const int length = replay.ticks();
    StopCheck stop = budget.stopCheck();
    QList<RouteMark> marks;
    size_t bytes = 0;
    while (game.tick() < length && game.status() == Status::Playing) {
        if (stop.shouldStop() || bytes > budget.bytes)
            return {};
        game.step(replay.inputsAt(game.tick()));
        for (RouteMark& mark : marksOfTick()) {
            mark.tick = game.tick();
            bytes += sizeof(RouteMark) + mark.cells.size() * sizeof(QPoint);
            marks.append(std::move(mark));
        }
    }
    return marks;
}

} // namespace tilecade
