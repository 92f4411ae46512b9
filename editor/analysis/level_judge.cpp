#include "analysis/level_judge.h"

#include "analysis/highlight.h"
#include "contract/shared_options.h"
#include "document/document.h"
#include "solver/solver.h"

#include <QJsonDocument>

namespace tilecade {
namespace {

/// A high guess.
qsizetype bytesIn(const Judgement& judgement)
{
    constexpr qsizetype leastBytes = qsizetype{32} * 1024;
    constexpr qsizetype bytesPerItem = 32;
    qsizetype items = judgement.solution.unreached.size() + judgement.proof().ticks();
    for (const auto& [choice, route] : judgement.routes)
        items += qsizetype{route->run.ticks()} * route->run.players();
    if (judgement.traps) {
        items += judgement.traps->cells.size();
        for (const Traps::PointOfNoReturn& point : judgement.traps->pointsOfNoReturn)
            items += point.cells.size() + point.goalsLeftBehind.size();
    }
    return leastBytes + bytesPerItem * items;
}

/// Takes the answers that have come, and keeps those that have not come again yet.
void takeAnswers(Judgement& judgement, const Analysis& answers)
{
    const auto known = std::exchange<Analysis>(judgement, answers);
    if (known.solution.verdict != answers.solution.verdict)
        return;
    const auto keep = [&](auto answer) {
        if (!(judgement.*answer))
            judgement.*answer = known.*answer;
    };
    keep(&Analysis::gentlest);
    keep(&Analysis::fastest);
    keep(&Analysis::par);
    keep(&Analysis::traps);
    if (judgement.solo.isEmpty())
        judgement.solo = known.solo;
}

/// Unless that route has been traced already.
void trace(Judgement& judgement, RouteChoice choice, const Replay& win, const Budget& budget)
{
    std::shared_ptr<const TracedRoute>& route = judgement.routes[choice];
    if (route && route->run.seed == win.seed && route->run.scripts == win.scripts)
        return;
    const bool isRated = choice == RouteChoice::Gentlest && judgement.gentlest;
    route = std::make_shared<TracedRoute>(
        traceRoute(win, isRated ? &judgement.gentlest->moves : nullptr, budget));
}

void traceRoutes(Judgement& judgement, const LevelSchema& level, const Budget& budget)
{
    if (judgement.gentlest)
        trace(judgement, RouteChoice::Gentlest, {level, 0, judgement.gentlest->route.scripts}, budget);
    if (judgement.fastest)
        trace(judgement, RouteChoice::Fastest, {level, 0, judgement.fastest->scripts}, budget);
}

/// For when no more routes will come.
void traceProof(Judgement& judgement, const LevelSchema& level, const Budget& budget)
{
    if (const std::optional<Replay> win = judgement.ownWin)
        trace(judgement, RouteChoice::OwnWin, {level, win->seed, win->scripts}, budget);
    else if (judgement.isWinnable() && judgement.routes.empty())
        trace(judgement, RouteChoice::Found, {level, judgement.solution.seed, judgement.solution.scripts()},
              budget);
}

std::optional<Replay> findWinByTwo(const ResolvedLevel& resolved, const Budget& budget)
{
    LevelSchema level = resolved.schema();
    if (valueIfListed(shared_options::needsTwo, level).value_or(true) || resolved.seats() < 2)
        return std::nullopt;
    shared_options::needsTwo.set(level, true);
    const Solution solution =
        solveLevel(level, {.timeLimit = budget.timeLeft(), .isCancelled = budget.isCancelled});
    if (solution.verdict != Verdict::Winnable)
        return std::nullopt;
    return Replay{{}, solution.seed, solution.scripts()};
}

} // namespace

void LevelJudge::judge(const Request& request, const std::function<bool()>& isCancelled, const Report& report)
{
    const LevelSchema& level = request.level;
    const Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
    if (!resolved || resolved->error()) {
        report({{solveLevel(level)}, Thoroughness::Full, true});
        return;
    }
    const QString key =
        contentId(level) + QJsonDocument(playSettingsOf(level)).toJson(QJsonDocument::Compact);
    std::optional<Replay> ownWin = request.ownWins.find(level, isCancelled);
    if (!ownWin)
        ownWin = request.known.ownWin;

    Judgement judgement = request.known;
    if (const Judgement* finished = m_finished.object(key);
        finished && finished->ownWin == ownWin && (finished->isWinnable() || !judgement.isWinnable())) {
        judgement = *finished;
        report(judgement);
        if (judgement.thoroughness >= request.wanted)
            return;
    }
    judgement.ownWin = ownWin;

    const bool isFull = request.wanted == Thoroughness::Full;
    const Budget untilCancelled{.isCancelled = isCancelled};
    AnalysisOptions options{.budget = untilCancelled.limitedTo(request.time),
                            .questions = isFull ? ~Questions() : Question::Gentlest,
                            .earlier = judgement.isWinnable() ? judgement : request.earlier};
    if (ownWin)
        options.earlier.solution = solutionOf(*ownWin);
    options.onAnswer = [&](const Analysis& answers) {
        takeAnswers(judgement, answers);
        if (!judgement.traps)
            judgement.trapGroups.clear();
        else if (judgement.trapGroups.isEmpty())
            judgement.trapGroups = groupNearbyCells(judgement.traps->cells);
        if (isFull)
            traceRoutes(judgement, level, untilCancelled);
        report(judgement);
    };
    options.onAnswer(analyzeLevel(level, options));
    if (isFull && judgement.isWinnable())
        traceProof(judgement, level, untilCancelled);
    else if (isFull)
        judgement.winByTwo = findWinByTwo(*resolved, untilCancelled.limitedTo(request.time / 2));
    if (isCancelled())
        return;
    judgement.thoroughness = request.wanted;
    m_finished.insert(key, new Judgement(judgement), bytesIn(judgement));
    report(judgement);
}

} // namespace tilecade
