#include "bench/allocations.h"
#include "bench/bench.h"
#include "bench/large_level.h"
#include "contract/registry.h"
#include "platformer/platformer_game.h"
#include "platformer/player.h"

namespace tilecade::bench {
namespace {

/// In microseconds. One tick is too short for the clock, so they are timed by the hundred.
template <typename Step>
double medianTick(Step step)
{
    int tick = 0;
    return 10 * percentile(sample(30,
                                  [&] {
                                      for (int count = 0; count < 100; ++count)
                                          step(pacing(tick++));
                                  }),
                           50);
}

double medianTickOf(Game& game)
{
    const double time = medianTick([&](const Inputs& inputs) { game.step(inputs); });
    if (game.status() != Status::Playing)
        qFatal("The player was to stay alive, since a game that is over does less");
    return time;
}

double gameTick(QSize blocks)
{
    PlatformerGame game(largeLevel(blocks).rows);
    return medianTickOf(game);
}

double pieceTick(QSize blocks)
{
    return medianTickOf(**startGame(largePieceLevel(blocks)));
}

} // namespace

void measureTick()
{
    const SymbolGrid rows = largeLevel({10, 10}).rows;
    Level everyActor = buildPlatformerLevel(rows);
    const double baseline = medianTick([&](const Inputs& inputs) {
        static_cast<Player*>(everyActor.player())->held = inputs.front();
        everyActor.step();
    });
    const double tenThousand = gameTick({10, 10});
    compare("Platformer tick, 10,000 actors", tenThousand, "us", "moving and scanning all", baseline,
            1.0 / 3);
    compare("Platformer tick, 10,000 actors", tenThousand, "us", "1,000 actors", gameTick({10, 1}), 10);
    compare("Platformer tick, 100,000 actors", gameTick({25, 40}), "us", "10,000 actors", tenThousand, 10);
    compare("Adventure tick, 10,000 pieces", pieceTick({10, 10}), "us", "100 pieces", pieceTick({1, 1}), 2);

    PlatformerGame game(rows);
    const std::optional<size_t> before = allocationCount();
    for (int tick = 0; tick < 3600; ++tick)
        game.step({pacing(tick).front() | Button::Up});
    if (const std::optional<size_t> after = allocationCount(); before && after)
        report("Allocations in 3,600 ticks of running and jumping", static_cast<double>(*after - *before), "",
               "target 0");
}

} // namespace tilecade::bench
