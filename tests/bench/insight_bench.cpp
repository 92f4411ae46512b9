#include "bench/bench.h"
#include "contract/analysis_hooks.h"
#include "solver/analysis.h"
#include "solver/route_check.h"
#include "solver/solver.h"
#include "support/half_finished.h"
#include "support/levels.h"

#include <QFile>

namespace tilecade::bench {
namespace {

using namespace std::chrono_literals;

/// The analysis is tuned on lower seeds.
constexpr quint64 firstUnseenSeed = 1'000'000;

bool isWonBy(const LevelSchema& level, const Route& route)
{
    StopCheck never = Budget().stopCheck();
    return confirmRoute(*ResolvedLevel::of(level), route, never).has_value();
}

double percentOf(size_t part, size_t all)
{
    return 100.0 * static_cast<double>(part) / static_cast<double>(std::max<size_t>(all, 1));
}

double medianOf(const std::vector<double>& samples)
{
    return samples.empty() ? 0 : percentile(samples, 50);
}

struct HalfFinishedSet {
    QString name;
    Pack finished;
    int count = 0;
    std::chrono::milliseconds timeLimit{};
    double mostUndecidedPercent = 0;
};

/// Returns the levels that were not won.
Pack measureVerdicts(const HalfFinishedSet& set)
{
    std::vector<double> winTimes;
    std::vector<double> lossTimes;
    Pack broken;
    int wrong = 0;
    for (int index = 0; index < set.count; ++index) {
        const LevelSchema level = test::halfFinishedLevel(set.finished, firstUnseenSeed + index);
        Solution solution;
        const double time =
            millisecondsOf([&] { solution = solveLevel(level, {.timeLimit = set.timeLimit}); });
        if (solution.verdict == Verdict::Winnable) {
            winTimes.push_back(time);
            const bool isRefuted =
                analysisHooksOf(*findKind(level)).refute(level, Budget().limitedTo(100ms)).has_value();
            wrong += isRefuted || !isWonBy(level, {solution.scripts()}) ? 1 : 0;
            continue;
        }
        broken.append(level);
        if (solution.verdict == Verdict::Unwinnable)
            lossTimes.push_back(time);
    }
    reportAtMost(set.name + ": undecided", percentOf(broken.size() - lossTimes.size(), set.count), "%",
                 set.mostUndecidedPercent,
                 QStringLiteral("of %1, after %2 ms").arg(set.count).arg(set.timeLimit.count()));
    reportAtMost(set.name + ": median to winnable", medianOf(winTimes), "ms", 10,
                 QStringLiteral("%1 levels").arg(winTimes.size()));
    reportAtMost(set.name + ": median to unwinnable", medianOf(lossTimes), "ms", 100,
                 QStringLiteral("%1 levels").arg(lossTimes.size()));
    reportAtMost(set.name + ": wins refuted or not replayed", wrong, "", 0);
    return broken;
}

void measureRepairs(const QString& name, const Pack& broken)
{
    std::vector<double> cells;
    std::vector<double> times;
    size_t asked = 0;
    int wrong = 0;
    for (const LevelSchema& level : broken) {
        QElapsedTimer timer;
        timer.start();
        std::optional<double> timeOfFirst;
        const auto noteFirst = [&](const Analysis& known) {
            if (!timeOfFirst && known.repairs && !known.repairs->isEmpty())
                timeOfFirst = static_cast<double>(timer.elapsed());
        };
        const Analysis analysis = analyzeLevel(
            level, {.budget = {QDeadlineTimer(4s)}, .questions = Question::Repairs, .onAnswer = noteFirst});
        asked += analysis.solution.verdict == Verdict::Winnable ? 0 : 1;
        const QList<Repair> repairs = analysis.repairs.value_or(QList<Repair>());
        for (const Repair& repair : repairs)
            wrong += isWonBy({repair.appliedTo(level.rows), level.properties}, repair.route) ? 0 : 1;
        if (timeOfFirst) {
            cells.push_back(static_cast<double>(repairs.first().edits.size()));
            times.push_back(*timeOfFirst);
        }
    }
    reportAtLeast(name + ": repaired within 4 s", percentOf(cells.size(), asked), "%", 85,
                  QStringLiteral("of %1").arg(asked));
    reportAtMost(name + ": median repair", medianOf(cells), "cells", 3);
    report(name + ": median to the first repair", medianOf(times), "ms");
    reportAtMost(name + ": repairs that do not win", wrong, "", 0);
}

/// Of this process, where Linux tells it.
std::optional<double> peakMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QList<QByteArray> words = status.readAll().simplified().split(' ');
    return words.value(words.indexOf("VmHWM:") + 1).toDouble() / 1024;
}

void measureCampaignAnswers()
{
    // What the first solver's routes came to on these levels.
    constexpr double plainTicks = 27'956;
    constexpr double plainChanges = 1'636;
    std::vector<double> times;
    int ticks = 0;
    int changes = 0;
    int unanswered = 0;
    for (const QString& file : test::campaignFiles()) {
        for (const LevelSchema& level : test::packAt(file)) {
            Analysis analysis;
            times.push_back(
                millisecondsOf([&] { analysis = analyzeLevel(level, {.budget = {QDeadlineTimer(3s)}}); }));
            const Route plain{analysis.solution.scripts()};
            ticks += analysis.fastest.value_or(plain).ticks();
            changes += (analysis.gentlest ? analysis.gentlest->route : plain).buttonChanges();
            unanswered += analysis.fastest && analysis.gentlest && analysis.traps ? 0 : 1;
        }
    }
    reportAtMost("Campaign: median for all answers", medianOf(times), "ms", 1000,
                 QStringLiteral("slowest %1").arg(qRound(percentile(times, 100))));
    if (const std::optional<double> peak = peakMegabytes())
        reportAtMost("Campaign: peak memory", *peak, "MB", 500);
    reportAtMost("Campaign: levels with an answer missing after 3 s", unanswered, "", 0);
    compare("Campaign: fastest routes", ticks, "ticks", "plain wins", plainTicks, 0.78);
    compare("Campaign: gentlest routes", changes, "changes", "plain wins", plainChanges, 0.6);
}

} // namespace

void measureInsight()
{
    constexpr qsizetype mostRepaired = 60;
    measureCampaignAnswers();
    Pack others;
    for (const QString& file : test::publicPackFiles())
        others += test::packAt(file);
    for (const HalfFinishedSet& set :
         {HalfFinishedSet{"Half-finished platformer", test::finishedPlatformerLevels(), 300, 2s, 3},
          HalfFinishedSet{"Half-finished, other people's", others, 100, 2s, 3},
          HalfFinishedSet{"Half-finished Adventure", test::finishedAdventureLevels(), 100, 3s, 20}}) {
        if (!set.finished.isEmpty())
            measureRepairs(set.name, measureVerdicts(set).mid(0, mostRepaired));
    }
}

} // namespace tilecade::bench
