#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <vector>

namespace tilecade::bench {

template <typename Action>
double millisecondsOf(Action action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> samples, int percent)
{
    std::ranges::sort(samples);
    return samples[std::min(samples.size() - 1, samples.size() * percent / 100)];
}

template <typename Action>
std::vector<double> sample(int runs, Action action)
{
    std::vector<double> samples(runs);
    std::ranges::generate(samples, [&] { return millisecondsOf(action); });
    return samples;
}

inline void report(const QString& name, double value, const char* unit, const QString& note = {})
{
    std::printf("%-58s %9.3f %-6s %s\n", qUtf8Printable(name), value, unit, qUtf8Printable(note));
}

inline void reportAtMost(const QString& name, double value, const char* unit, double most,
                         const QString& note = {})
{
    report(name, value, unit,
           QStringLiteral("target at most %1%2  %3").arg(most).arg(value <= most ? "" : ": MISSED", note));
}

inline void reportAtLeast(const QString& name, double value, const char* unit, double least,
                          const QString& note = {})
{
    report(name, value, unit,
           QStringLiteral("target at least %1%2  %3").arg(least).arg(value >= least ? "" : ": MISSED", note));
}

/// `target` is the most that the value may be, as a multiple of the baseline.
inline void compare(const QString& name, double value, const char* unit, const QString& baselineName,
                    double baseline, std::optional<double> target)
{
    const double ratio = value / baseline;
    QString note =
        QStringLiteral("%1: %2, ratio %3").arg(baselineName).arg(baseline, 0, 'f', 3).arg(ratio, 0, 'f', 3);
    if (target)
        note +=
            QStringLiteral(", target %1%2").arg(*target, 0, 'g', 3).arg(ratio <= *target ? "" : ": MISSED");
    report(name, value, unit, note);
}

void measureTick();
void measureStart();
void measureLongPlay();
void measureSolver();
void measureInsight();
void measureEditor();
void measureGame();
void measureBomber();
void measureNetwork();
void measureFileFreezes();
void measureReplayFreezes();
void measureTestPlayFreezes();
void measureAdventureChecks();
void measureNetworkFreezes();

} // namespace tilecade::bench
