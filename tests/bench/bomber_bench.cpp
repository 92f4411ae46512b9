#include "bench/bench.h"
#include "bomber/bomber_game.h"
#include "bomber/generator.h"
#include "support/levels.h"

#include <numeric>

namespace tilecade::bench {

namespace {

constexpr int games = 1000;

/// A bot of the campaign's last four levels in turn, on its field without dragons. The hero is walled in.
void measureLoneBots(const Pack& campaign)
{
    int deaths = 0;
    qint64 bombs = 0;
    for (int seed = 0; seed < games; ++seed) {
        LevelSchema level = campaign[2 + seed % 4];
        bomber::Recipe recipe = bomber::Recipe::of(level);
        recipe.bots = 1;
        recipe.dragons = 0;
        Random random(seed);
        level.rows = *generateField(recipe, random);
        level.rows.set({1, 0}, bomber::wall);
        level.rows.set({0, 1}, bomber::wall);
        BomberGame game(level, seed);
        while (game.botsLeft() > 0 && game.tick() < 120 * ticksPerSecond) {
            game.step({});
            bombs += std::ranges::count(game.events(), EventType::Blast, &Event::type);
        }
        deaths += 1 - game.botsLeft();
    }
    report("A lone bot dies by its own bomb within 2 minutes", 100.0 * deaths / games, "%",
           QStringLiteral("target under 1; %1 bombs went off").arg(bombs));
}

/// The player stands anywhere on a 15x15 field with pillars and no earth.
void measureHunters(const Pack& campaign)
{
    int kills = 0;
    for (int seed = 0; seed < games; ++seed) {
        LevelSchema level = campaign[2 + seed % 4];
        level.rows = SymbolGrid({15, 15});
        std::vector<QPoint> cells;
        for (int index = 0; index < 15 * 15; ++index) {
            if (const QPoint cell(index % 15, index / 15); cell.x() % 2 == 1 && cell.y() % 2 == 1)
                level.rows.set(cell, bomber::wall);
            else
                cells.push_back(cell);
        }
        Random(seed).shuffle(cells);
        level.rows.set(cells[0], bomber::hero);
        level.rows.set(cells[1], bomber::bot);
        BomberGame game(level, seed);
        while (game.status() == Status::Playing && game.tick() < 60 * ticksPerSecond)
            game.step({});
        kills += game.status() == Status::Lost ? 1 : 0;
    }
    report("A bot kills a player who stands still within 60 s", 100.0 * kills / games, "%",
           "target at least 95");
}

void measureFourBots(LevelSchema level)
{
    std::vector<double> ticks;
    for (int seed = 0; seed < 50; ++seed) {
        Random random(seed);
        level.rows = *generateField(bomber::Recipe::of(level), random);
        level.rows.set({0, 0}, bomber::bot);
        for (const QPoint step : neighbourSteps)
            level.rows.set(QPoint(7, 5) + step, bomber::wall);
        level.rows.set({7, 5}, bomber::hero);
        BomberGame game(level, seed);
        while (game.botsLeft() == 4 && game.tick() < 60 * ticksPerSecond)
            ticks.push_back(millisecondsOf([&] { game.step({}); }));
    }
    report("A tick with four bots on 15x15, mean",
           std::reduce(ticks.begin(), ticks.end()) / static_cast<double>(ticks.size()), "ms",
           QStringLiteral("99th percentile %1; target under 0.833").arg(percentile(ticks, 99), 0, 'f', 3));
}

} // namespace

void measureBomber()
{
    const Pack campaign = test::builtInPack("bomber");
    measureLoneBots(campaign);
    measureHunters(campaign);
    measureFourBots(campaign.last());
}

} // namespace tilecade::bench
