#include "bench/bench.h"
#include "games/registry.h"
#include "play/game_view.h"
#include "support/levels.h"

namespace tilecade::bench {

void measureGame()
{
    ThemeLibrary themes;
    GameView view(themes);
    view.resize(1920, 1080);
    view.show();
    for (const QString& path : test::campaignFiles()) {
        const LevelSchema level = test::packAt(path).last();
        const auto game = std::move(*startGame(level));
        view.reset(level);
        const std::vector<double> frames = sample(600, [&] {
            game->step({});
            view.present(*game, nullptr, 1);
            QCoreApplication::processEvents();
        });
        report("A tick and a 1920x1080 frame, " + level.name(), percentile(frames, 50), "ms",
               QStringLiteral("99th percentile %1; a frame is 16.7").arg(percentile(frames, 99), 0, 'f', 1));
    }
}

} // namespace tilecade::bench
