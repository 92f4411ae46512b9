#pragma once

#include "bench/bench.h"

#include <QEventLoop>
#include <QTimer>

#include <functional>

namespace tilecade::bench {

/// Calls `start`, runs the event loop until `isDone`, and reports the longest time for which it stood still.
inline void reportFreeze(const QString& name, const std::function<void()>& start,
                         const std::function<bool()>& isDone)
{
    constexpr int targetMilliseconds = 100;
    constexpr int patienceMilliseconds = 120'000;
    QElapsedTimer total;
    QElapsedTimer sinceLastTurn;
    total.start();
    sinceLastTurn.start();
    double longest = 0;
    QEventLoop loop;
    QTimer turns;
    QObject::connect(&turns, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, static_cast<double>(sinceLastTurn.nsecsElapsed()) / 1e6);
        sinceLastTurn.start();
        if (isDone() || total.hasExpired(patienceMilliseconds))
            loop.quit();
    });
    start();
    turns.start(1);
    loop.exec();
    const bool isMet = longest <= targetMilliseconds && !total.hasExpired(patienceMilliseconds);
    report(name, longest, "ms",
           QStringLiteral("longest freeze in %1 ms, target %2%3")
               .arg(total.elapsed())
               .arg(targetMilliseconds)
               .arg(isMet ? "" : ": MISSED"));
}

} // namespace tilecade::bench
