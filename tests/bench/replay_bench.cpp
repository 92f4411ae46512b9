#include "bench/freeze.h"
#include "bench/large_level.h"
#include "replay/replay_file.h"
#include "shell/main_window.h"
#include "support/levels.h"

#include <QCoreApplication>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>

namespace tilecade::bench {
namespace {

/// Pacing to and fro, with a turn every half second.
Replay pacingReplay(const LevelSchema& level, int ticks)
{
    constexpr int hold = ticksPerSecond / 2;
    Replay replay{level};
    for (int turn = 0; turn < ticks / hold; ++turn)
        replay.scripts.first().append(turn % 2 == 0 ? Button::Right : Button::Left, hold);
    return replay;
}

void measureSeeking(const QString& name, const Replay& replay)
{
    const QTemporaryDir home;
    const QString path = home.filePath("long.replay");
    test::putFile(path, writeReplay(replay));
    MainWindow window({home.filePath("config"), home.filePath("data")});
    window.show();
    window.start({});
    auto& screen = *window.findChild<GameScreen*>();
    auto& slider = *screen.findChild<QSlider*>("replaySeek");
    const auto hasArrived = [&] { return !screen.session()->isSeeking(); };
    window.openFile(path); // The art is drawn on first use.
    QCoreApplication::processEvents();

    reportFreeze(
        name + ": open", [&] { window.openFile(path); }, hasArrived);
    screen.pause();
    const int end = replay.ticks();
    reportFreeze(
        name + ": seek to the end", [&] { slider.setValue(end); }, hasArrived);
    reportFreeze(
        name + ": seek a second back", [&] { slider.setValue(end - ticksPerSecond); }, hasArrived);
    reportFreeze(
        name + ": seek far back", [&] { slider.setValue(end / 3); }, hasArrived);
    QTimer drag;
    int moves = 0;
    QObject::connect(&drag, &QTimer::timeout, [&] {
        slider.setValue(end - end / 101 * ++moves);
        if (moves == 100)
            drag.stop();
    });
    reportFreeze(
        name + ": drag", [&] { drag.start(10); }, [&] { return !drag.isActive() && hasArrived(); });
    const auto takeOver = [&] {
        slider.setValue(end / 2);
        screen.findChild<QPushButton*>("takeOver")->click();
    };
    reportFreeze(name + ": take over", takeOver, [&] { return !screen.session()->isWatching(); });
    reportFreeze(
        name + ": play on", [&] { screen.step(); }, hasArrived);
}

} // namespace

void measureReplayFreezes()
{
    measureSeeking("10 million ticks, 100 actors", pacingReplay(largeLevel({1, 1}), InputScript::maxTicks));
    measureSeeking("600,000 ticks, 10,000 actors", pacingReplay(largeLevel({10, 10}), 600'000));
}

} // namespace tilecade::bench
