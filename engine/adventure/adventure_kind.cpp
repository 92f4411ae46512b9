#include "adventure/adventure_kind.h"

#include "adventure/adventure_checks.h"
#include "adventure/adventure_game.h"
#include "adventure/adventure_model.h"
#include "adventure/adventure_options.h"
#include "adventure/symbols.h"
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

QRectF standingBox(Vector size)
{
    return adventure::Box::standingIn({}, size).toRect();
}

QList<SymbolInfo> adventureSymbols()
{
    const auto shared = [](Symbol symbol) { return *platformerKind().symbolInfo(symbol); };
    SymbolInfo wall = shared(platformer::wall);
    wall.description = {QT_TRANSLATE_NOOP("Games", "Solid from every side.")};
    SymbolInfo coin = shared(platformer::coin);
    coin.description = {QT_TRANSLATE_NOOP("Games", "All of them must be taken.")};
    return {
        wall,
        shared(platformer::lava),
        coin,
        {adventure::hero,
         SymbolRole::Start,
         {QT_TRANSLATE_NOOP("Games", "Hero")},
         {QT_TRANSLATE_NOOP("Games", "Where the first player starts.")},
         {},
         standingBox(adventure::forms[0].size)},
        {adventure::helper,
         SymbolRole::Start,
         {QT_TRANSLATE_NOOP("Games", "Helper")},
         {QT_TRANSLATE_NOOP("Games", "Where the second player starts. Beside the hero if there is none.")},
         {},
         standingBox(adventure::forms[1].size)},
        {adventure::platform,
         SymbolRole::Terrain,
         {QT_TRANSLATE_NOOP("Games", "Platform")},
         {QT_TRANSLATE_NOOP("Games", "Can be jumped through from below.")}},
        {adventure::monster,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Monster")},
         {QT_TRANSLATE_NOOP("Games",
                            "Turns at walls and edges. Kills from the side, and dies when stomped.")},
         {},
         standingBox(adventure::monsterSize)},
        {adventure::plate,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Plate")},
         {QT_TRANSLATE_NOOP("Games", "Opens every gate while a player stands on it.")}},
        {adventure::gate,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Gate")},
         {QT_TRANSLATE_NOOP("Games", "Solid unless a plate is pressed.")}},
        {adventure::exitDoor,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Exit")},
         {QT_TRANSLATE_NOOP("Games", "Opens on the last coin. One player who reaches it wins for both.")},
         {},
         adventure::tallBox},
        {adventure::checkpoint,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Checkpoint")},
         {QT_TRANSLATE_NOOP("Games", "A player who dies returns to the last one touched.")},
         {},
         adventure::tallBox},
        {adventure::extraLife,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Extra life")},
         {QT_TRANSLATE_NOOP("Games", "One more life for the team.")}},
        {adventure::shield,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Shield")},
         {QT_TRANSLATE_NOOP("Games", "Takes one hit from a monster or a fireball.")}},
        {adventure::speedBoots,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Speed boots")},
         {QT_TRANSLATE_NOOP("Games", "Run half as fast again for ten seconds.")}},
        {adventure::jumpBoots,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Jump boots")},
         {QT_TRANSLATE_NOOP("Games", "Jump five cells high for ten seconds.")}},

        shared(platformer::horizontalFireball),
        shared(platformer::verticalFireball),
        shared(platformer::fireRain)};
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
                return fireballPaths(level) + adventure::Monsters(level.rows).beats();
            },
        .movesFrom = adventureJumps,
        .solve = searchLevelOf<adventureKind>,
        .createForPlayers = [](const LevelSchema& level, quint64 /*seed*/, int players)
            -> std::unique_ptr<Game> { return std::make_unique<AdventureGame>(level, players); },
        .seatOptions = {"heroForm", "helperForm"},
        .searchModel = createAdventureModel,
    };
    return kind;
}

} // namespace tilecade
