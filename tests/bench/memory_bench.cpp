#include "bench/allocations.h"
#include "bench/bench.h"
#include "core/random.h"
#include "play/game_screen.h"
#include "play/stage.h"
#include "storage/user_folders.h"
#include "support/levels.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QTemporaryDir>

namespace tilecade::bench {

void measureLongPlay()
{
    const QTemporaryDir home;
    const UserFolders folders{home.filePath("config"), home.filePath("data")};
    ThemeLibrary themes;
    Progress progress(folders);
    Settings settings(folders.settingsFile());
    QWidget window;
    GameScreen screen(themes, progress, settings, &window);
    screen.resize(1280, 720);
    window.show();
    Random random(1);
    const auto send = [&](QEvent::Type type, Qt::Key key) {
        QKeyEvent event(type, key, {});
        QCoreApplication::sendEvent(&screen, &event);
    };
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space};

    const auto heapMegabytes = [] { return static_cast<double>(heapBytes().value_or(0)) / 1e6; };

    // Every five seconds a restart, every minute the next game, and four frames a second.
    const auto playHour = [&] {
        for (int minute = 0; minute < 60; ++minute) {
            const char* pack = std::array{"meadow", "adventure", "bomber", "snake", "blocks"}.at(minute % 5);
            if (!screen.start(
                    {.level = test::builtInPack(pack).at(minute / 5 % 3), .title = pack, .respawns = true}))
                qFatal("A built-in level did not start");
            for (int quarter = 0; quarter < 240; ++quarter) {
                const Qt::Key key = quarter % 20 == 19 ? Qt::Key_R : keys.at(random.below(keys.size()));
                send(QEvent::KeyPress, key);
                for (int tick = 0; tick < 15; ++tick)
                    screen.step();
                send(QEvent::KeyRelease, key);
                emit screen.findChild<Stage*>()->resized();
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        }
        const double withPictures = heapMegabytes();
        themes.dropPictures(); // Their caches have a limit, and fill as rare pictures turn up.
        return std::pair(heapMegabytes(), withPictures);
    };
    if (!heapBytes())
        return;
    const auto first = playHour();
    const auto second = playHour();
    compare("Heap after a second hour of play, without cached pictures", second.first, "MB",
            "after the first", first.first, 1.01);
    compare("The same, with that hour's pictures", second.second, "MB", "after the first", first.second,
            std::nullopt);
}

} // namespace tilecade::bench
