#include "bench/bench.h"
#include "contract/level_check.h"
#include "contract/registry.h"
#include "support/levels.h"

#include <tuple>

namespace tilecade::bench {
namespace {

/// 100 columns of one symbol, above a row of another.
LevelSchema adventureFullOf(Symbol filling, Symbol ground, int height)
{
    LevelSchema level = test::levelOf("adventure", {}, "{}");
    level.rows = SymbolGrid(QSize(100, height), filling);
    for (int x = 0; x < level.rows.width(); ++x)
        level.rows.set({x, height - 1}, ground);
    level.rows.set({0, 0}, U'@');
    level.rows.set({1, 0}, U'o');
    return level;
}

template <typename Work>
void measureTenfold(const QString& name, Symbol filling, Symbol ground, Work work)
{
    const auto timeFor = [&](int height) {
        const LevelSchema level = adventureFullOf(filling, ground, height);
        return percentile(sample(9, [&] { std::ignore = work(level); }), 50);
    };
    compare(name, timeFor(4000), "ms", "a tenth as many", timeFor(400), 15);
}

} // namespace

void measureAdventureChecks()
{
    measureTenfold("Checking 400,000 monsters", U'M', U'x', checkLevel);
    measureTenfold("Starting a game with 400,000 monsters", U'M', U'x',
                   [](const LevelSchema& level) { return startGame(level); });
    measureTenfold("Checking 400,000 checkpoints above a floor", U'C', U'x', checkLevel);
    measureTenfold("Checking 400,000 checkpoints above lava", U'C', U'!', checkLevel);
}

} // namespace tilecade::bench
