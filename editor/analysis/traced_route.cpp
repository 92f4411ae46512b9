#include "analysis/traced_route.h"

#include "contract/analysis_hooks.h"
#include "contract/registry.h"

#include <QSet>

namespace tilecade {
namespace {

/// A move colours the route from a little before it until about the end of a jump.
constexpr int ticksColouredBefore = 6;
constexpr int ticksColouredAfter = 36;
/// Drawing can be cancelled between stretches.
constexpr int longestStretch = 500;
constexpr int mostMarksShown = 12;

/// For each tick.
std::vector<Leeway> leewaysOf(int player, int ticks, const QList<TimedMove>* moves)
{
    std::vector<Leeway> leeways(ticks, moves ? Leeway::Wide : Leeway::Unrated);
    for (const TimedMove& move : moves ? *moves : QList<TimedMove>()) {
        if (move.player != player || leewayOf(move) == Leeway::Wide)
            continue;
        const int end = std::min(ticks, move.tick + ticksColouredAfter);
        for (int tick = std::max(0, move.tick - ticksColouredBefore); tick < end; ++tick)
            leeways[tick] = std::max(leeways[tick], leewayOf(move));
    }
    return leeways;
}

QList<TracedRoute::Stretch> stretchesOf(int player, const Replay& win, const QList<TimedMove>* moves,
                                        const Budget& budget)
{
    constexpr double shortestRelocation = 1.5;
    const auto started = win.start();
    if (!started)
        return {};
    Game& game = **started;
    QList<TracedRoute::Stretch> stretches;
    QPointF last = game.avatar(player).box.center();
    StopCheck stop = budget.stopCheck();
    for (const Leeway leeway : leewaysOf(player, win.ticks(), moves)) {
        if (stop.shouldStop())
            break;
        game.step(win.inputsAt(game.tick()));
        const Sprite avatar = game.avatar(player);
        const QPointF to = avatar.box.center();
        const QPointF from = std::exchange(last, to);
        const QPointF unexplained = to - from - QPointF(avatar.motion.x, avatar.motion.y);
        if (to == from || unexplained.manhattanLength() > shortestRelocation)
            continue;
        if (stretches.isEmpty() || stretches.last().leeway != leeway ||
            stretches.last().points.last() != from || stretches.last().points.size() == longestStretch)
            stretches.append({{from}, player, leeway});
        stretches.last().points.append(to);
    }
    return stretches;
}

} // namespace

Leeway leewayOf(const TimedMove& move)
{
    if (move.isTight())
        return Leeway::Tight;
    return move.window <= widestNarrowWindow ? Leeway::Narrow : Leeway::Wide;
}

std::pair<int, int> TracedRoute::marksAhead(int tick) const
{
    const auto first =
        static_cast<int>(std::ranges::upper_bound(marks, tick, {}, &RouteMark::tick) - marks.begin());
    QSet<QPoint> taken;
    int end = first;
    for (; end < marks.size() && end - first < mostMarksShown; ++end) {
        const QSet<QPoint> cells(marks[end].cells.begin(), marks[end].cells.end());
        if (taken.intersects(cells))
            break;
        taken += cells;
    }
    return {first, end};
}

TracedRoute traceRoute(const Replay& win, const QList<TimedMove>* moves, const Budget& budget)
{
    TracedRoute route{.run = {{}, win.seed, win.scripts}, .isRated = moves != nullptr};
    const GameKind* kind = findKind(win.level);
    if (const auto routeMarks = kind ? analysisHooksOf(*kind).routeMarks : nullptr) {
        route.marks = routeMarks(win.level, solutionOf(win), budget);
        return route;
    }
    for (int player = 0; player < win.players(); ++player)
        route.stretches += stretchesOf(player, win, moves, budget);
    if (moves)
        std::ranges::copy_if(*moves, std::back_inserter(route.tightMoves), &TimedMove::isTight);
    return route;
}

Solution solutionOf(const Replay& win)
{
    return {.verdict = Verdict::Winnable,
            .route = win.scripts.first(),
            .otherRoutes = win.scripts.mid(1),
            .seed = win.seed};
}

} // namespace tilecade
