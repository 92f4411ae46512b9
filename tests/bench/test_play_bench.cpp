#include "bench/freeze.h"
#include "canvas/canvas.h"
#include "support/levels.h"
#include "window/editor_window.h"

#include <QTemporaryDir>

namespace tilecade::bench {
namespace {

/// Runs and jumps at random through a hall of platforms, with a coin that cannot be taken.
Replay roamingRun(int minutes)
{
    LevelSchema level = test::levelOf("adventure", {}, "{}");
    level.rows = SymbolGrid(QSize(60, 30));
    for (int x = 0; x < 60; ++x) {
        for (int y = 5; y < 29; y += 3)
            level.rows.set({x, y}, (x + y) % 9 < 4 ? U'-' : emptySymbol);
        level.rows.set({x, 29}, U'x');
    }
    level.rows.set({30, 28}, U'@');
    level.rows.set({0, 0}, U'o');
    level.rows.set({1, 0}, U'x');
    level.rows.set({0, 1}, U'x');
    Random random(1);
    return {level, 0, {test::randomScript(random, minutes * 60 * ticksPerSecond)}};
}

void measureLeaving(const QString& name, const QList<Replay>& runs)
{
    const QTemporaryDir folder;
    ThemeLibrary themes;
    EditorWindow editor(themes, {folder.path(), folder.path()});
    editor.document().reset({runs.first().level});
    editor.resize(1920, 1080);
    editor.show();
    QCoreApplication::processEvents();
    Canvas& canvas = editor.canvas();
    // A turn of the event loop later, so that the paint that follows is counted.
    int turnsAtRest = 0;
    const auto isShown = [&] {
        turnsAtRest = canvas.trails().isEmpty() || canvas.isDrawing() ? 0 : turnsAtRest + 1;
        return turnsAtRest > 5;
    };
    reportFreeze(
        "Leaving a test-play of " + name, [&] { editor.showTestPlay(runs); }, isShown);
    turnsAtRest = 0;
    reportFreeze(
        "Zooming in on its trail", [&] { canvas.zoomBy(1); }, isShown);
    int frames = 0;
    reportFreeze(
        "Panning over its trail", [] {},
        [&] {
            canvas.panBy({1, 1});
            return ++frames == 100;
        });
}

} // namespace

void measureTestPlayFreezes()
{
    measureLeaving("one minute", {roamingRun(1)});
    measureLeaving("12 runs of an hour", QList<Replay>(12, roamingRun(60)));
}

} // namespace tilecade::bench
