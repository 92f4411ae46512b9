#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <cstdio>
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

void measureSolver();
void measureEditor();
void measureGame();
void measureBomber();
void measureNetwork();

} // namespace tilecade::bench
