#include "snake/snake_kind.h"

#include "search/search.h"
#include "snake/snake_analysis.h"
#include "snake/snake_bot.h"
#include "snake/snake_content.h"
#include "snake/snake_game.h"
#include "snake/snake_import.h"
#include "snake/snake_options.h"

namespace tilecade {
namespace {

class SnakeChecks {
    Q_DECLARE_TR_FUNCTIONS(SnakeChecks)

public:
    static QList<Problem> run(const LevelSchema& level)
    {
        if (level.rows.height() == 0) // Free play, which is generated.
            return {};
        const QList<QPoint> heads = level.rows.findAll(snake::head);
        if (heads.isEmpty())
            return {{Severity::Error, tr("There is no snake's head (@)")}};
        if (heads.size() > 1)
            return {{Severity::Error, tr("There is more than one head (@)"), heads[1]}};
        SymbolGrid rest = level.rows;
        for (const snake::Segment& segment : snake::traceSnake(level.rows, snake::options::borders.in(level)))
            rest.set(segment.cell, emptySymbol);
        for (const Symbol symbol : snake::bodySymbols) {
            if (const std::optional<QPoint> stray = rest.find(symbol))
                return {
                    {Severity::Error, tr("The snake is broken: this part does not lead to the head"), stray}};
        }
        return {};
    }
};

LevelSchema snakeStarter()
{
    LevelSchema level{SymbolGrid(QSize(24, 16))};
    level.properties.set("game", "snake");
    shared_options::goal.set(level, 10);
    level.rows.set({6, 8}, snake::head);
    for (int x = 3; x < 6; ++x)
        level.rows.set({x, 8}, snake::bodySymbol(Facing::Right));
    level.rows.set({16, 8}, snake::naturalApple);
    return level;
}

QList<SymbolInfo> snakeSymbols()
{
    QList<SymbolInfo> symbols{
        {snake::wall,
         SymbolRole::Terrain,
         {QT_TRANSLATE_NOOP("Games", "Wall")},
         {QT_TRANSLATE_NOOP("Games", "Deadly to run into.")},
         U"X\u0445\u0425"},
        {snake::head,
         SymbolRole::Start,
         {QT_TRANSLATE_NOOP("Games", "Snake")},
         {QT_TRANSLATE_NOOP("Games", "Drag from the head to the tail to draw it.")},
         {},
         {0, 0, 1, 1},
         snake::bodySymbols},
        {snake::naturalApple,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Apple")},
         {QT_TRANSLATE_NOOP("Games", "One point, and you grow by one.")},
         U"O0\u043e\u041e"},
        {snake::inverseApple,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Inverse apple")},
         {QT_TRANSLATE_NOOP("Games", "The same, but it turns you left or right.")},
         U"I\u0456"},
        {snake::bugApple,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Bug apple")},
         {QT_TRANSLATE_NOOP("Games", "The same, but your head jumps somewhere else.")},
         U"T"},
        {snake::rainbowApple,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Rainbow apple")},
         {QT_TRANSLATE_NOOP(
             "Games",
             "Costs a point and a length. For four seconds you fade, and pass through walls and yourself.")},
         U"R"},
    };
    for (const Symbol symbol : snake::bodySymbols)
        symbols.append({symbol, SymbolRole::Link, {QT_TRANSLATE_NOOP("Games", "Body")}, {}});
    return symbols;
}

QList<OptionSpec> snakeOptions()
{
    using namespace snake::options;
    return {speed, shared_options::goal, apples, direction, borders, specialApples, size, difficulty};
}

} // namespace

const GameKind& snakeKind()
{
    static const GameKind kind{
        .id = "snake",
        .name = {QT_TRANSLATE_NOOP("Games", "Snake")},
        .controls = {QT_TRANSLATE_NOOP("Games", "Steer: arrows or a swipe\nPause: Space")},
        .symbols = snakeSymbols(),
        .options = snakeOptions(),
        .spaceBar = std::nullopt,
        .style = PlayStyle::Arcade,
        .takesSwipes = true,
        .starterLevel = snakeStarter,
        .validate = SnakeChecks::run,
        .create = [](const LevelSchema& level, quint64 seed) -> std::unique_ptr<Game> {
            return std::make_unique<SnakeGame>(level, seed);
        },
        .importLevel = importSnakeFile,
        .solve = searchLevelOf<snakeKind>,
        .generate = [](const LevelSchema& level, quint64 seed) -> Result<SymbolGrid> {
            Random random(seed);
            return snake::generateWorld(snake::options::size.in(level), snake::options::difficulty.in(level),
                                        random);
        },
        .traits = roundsForPoints,
        .searchModel = createSnakeBot,
        .packs = snakePacks(),
        .sounds = snakeSounds(),
        .achievements = snakeAchievements(),
        .analysis = &snakeAnalysis(),
        .buttonRoles = {{directionButtons, {QT_TRANSLATE_NOOP("Games", "Steer")}}},
    };
    return kind;
}

} // namespace tilecade
