#include "adventure/adventure_kind.h"

#include "adventure/adventure_analysis.h"
#include "adventure/adventure_checks.h"
#include "adventure/adventure_content.h"
#include "adventure/adventure_game.h"
#include "adventure/adventure_model.h"
#include "adventure/adventure_options.h"
#include "adventure/symbols.h"
#include "adventure/tiles.h"
#include "platformer/guides.h"
#include "platformer/platformer_kind.h"
#include "search/search.h"

namespace tilecade {

namespace {

LevelSchema adventureStarter()
{
    LevelSchema level = platformerKind().starterLevel();
    level.properties.set("game", "adventure");
    level.rows.set({5, 14}, adventure::helper);
    level.rows.set({15, 12}, platformer::coin);
    level.rows.set({26, 14}, adventure::exitDoor);
    return level;
}

/// A running jump to either side in the hero's form, traced at the feet.
QList<Path> adventureJumps(const LevelSchema& level, QPoint cell)
{
    const adventure::Surroundings around{level.rows};
    if (!level.rows.contains(cell) || around.isSolid(cell))
        return {};
    QList<Path> arcs;
    for (const Button way : {Button::Left, Button::Right}) {
        adventure::Body body = adventure::Body::takingOff(
            adventure::forms.at(adventure::formIndexOf(adventure::options::heroForm.in(level))), cell, way,
            around);
        Path& arc = arcs.emplaceBack();
        for (int tick = 0; tick < ticksPerSecond && (tick == 0 || !body.isGrounded()); ++tick) {
            arc.append({body.box().middle().x, body.box().toRect().bottom()});
            body.step(way | Button::Up, around);
        }
    }
    return arcs;
}

QList<SymbolInfo> adventureSymbols()
{
    QList<SymbolInfo> symbols;
    for (const adventure::Tile& tile : adventure::tileTable()) {
        const bool isOwn = qstrlen(tile.info.name.source) > 0;
        const SymbolInfo* borrowed = isOwn ? nullptr : platformerKind().symbolInfo(tile.info.symbol);
        symbols.append(borrowed ? *borrowed : tile.info);
        if (qstrlen(tile.info.description.source) > 0)
            symbols.last().description = tile.info.description;
    }
    return symbols;
}

QList<OptionSpec> adventureOptions()
{
    using namespace adventure::options;
    return {shared_options::look, shared_options::par, lives, heroForm, helperForm, shared_options::needsTwo};
}

} // namespace

const GameKind& adventureKind()
{
    static const GameKind kind{
        .id = "adventure",
        .name = {QT_TRANSLATE_NOOP("Games", "Adventure")},
        .controls = {QT_TRANSLATE_NOOP("Games", "Run: ← →    Jump: ↑ or Space    Crouch: ↓")},
        .symbols = adventureSymbols(),
        .options = adventureOptions(),
        .mostPlayers = 2,
        .starterLevel = adventureStarter,
        .validate = checkAdventure,
        .create = [](const LevelSchema& level, quint64 /*seed*/) -> std::unique_ptr<Game> {
            return std::make_unique<AdventureGame>(level);
        },
        .surroundings = platformerKind().surroundings,
        .actorPaths =
            [](const LevelSchema& level) {
                return fireballPaths(level) + adventure::Monsters(level.rows).paths();
            },
        .movesFrom = adventureJumps,
        .solve = searchLevelOf<adventureKind>,
        .createForPlayers = [](const LevelSchema& level, quint64 /*seed*/, int players)
            -> std::unique_ptr<Game> { return std::make_unique<AdventureGame>(level, players); },
        .seatOptions = {adventure::options::heroForm.spec().key, adventure::options::helperForm.spec().key},
        .traits = {.loss = PlayTraits::Loss::OutOfLives},
        .searchModel = createAdventureModel,
        .packs = adventurePacks(),
        .sounds = adventureSounds(),
        .achievements = adventureAchievements(),
        .analysis = &adventureAnalysis(),
    };
    return kind;
}

} // namespace tilecade
