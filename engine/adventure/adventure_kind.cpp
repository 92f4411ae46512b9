#include "adventure/adventure_kind.h"

#include "adventure/adventure_analysis.h"
#include "adventure/adventure_checks.h"
#include "adventure/adventure_content.h"
#include "adventure/adventure_game.h"
#include "adventure/adventure_guides.h"
#include "adventure/adventure_model.h"
#include "adventure/adventure_options.h"
#include "adventure/formats.h"
#include "adventure/symbols.h"
#include "adventure/tiles.h"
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

QList<SymbolInfo> adventureSymbols(int format)
{
    QList<SymbolInfo> symbols;
    for (const adventure::Tile& tile : adventure::tileTable()) {
        if (tile.format > format)
            continue;
        const bool isOwn = qstrlen(tile.info.name.source) > 0;
        const SymbolInfo* borrowed = isOwn ? nullptr : platformerKind().symbolInfo(tile.info.symbol);
        symbols.append(borrowed ? *borrowed : tile.info);
        symbols.last().group = tile.info.group;
        if (qstrlen(tile.info.description.source) > 0)
            symbols.last().description = tile.info.description;
    }
    return symbols;
}

QList<OptionSpec> adventureOptions()
{
    using namespace adventure::options;
    return {look, shared_options::par, lives, heroForm, helperForm, shared_options::needsTwo};
}

GameKind adventureIn(int format, const GameKind* laterFormat)
{
    return {
        .id = "adventure",
        .name = {QT_TRANSLATE_NOOP("Games", "Adventure")},
        .controls = {QT_TRANSLATE_NOOP("Games", "Run: ← →    Jump: ↑ or Space    Crouch: ↓")},
        .symbols = adventureSymbols(format),
        .options = adventureOptions(),
        .mostPlayers = 2,
        .starterLevel = adventureStarter,
        .validate = checkAdventure,
        .create = [](const LevelSchema& level, quint64 /*seed*/) -> std::unique_ptr<Game> {
            return std::make_unique<AdventureGame>(level);
        },
        .surroundings = platformerKind().surroundings,
        .actorPaths = adventure::dangerPaths,
        .movesFrom = adventure::jumpsFrom,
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
        .format = format,
        .laterFormat = laterFormat,
        .pieceGuides = adventure::pieceGuidesOf,
        .buttonRoles = {{Button::Left | Button::Right, {QT_TRANSLATE_NOOP("Games", "Run")}},
                        {Button::Up | Button::Action, {QT_TRANSLATE_NOOP("Games", "Jump")}},
                        {Button::Down, {QT_TRANSLATE_NOOP("Games", "Crouch")}}},
    };
}

} // namespace

const GameKind& adventureKind()
{
    static const GameKind withPieces = adventureIn(adventure::formatOfPieces, nullptr);
    static const GameKind kind = adventureIn(LevelSchema::currentFormat, &withPieces);
    return kind;
}

} // namespace tilecade
