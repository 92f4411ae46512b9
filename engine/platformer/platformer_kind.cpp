#include "platformer/platformer_kind.h"

#include "contract/shared_options.h"
#include "platformer/coin.h"
#include "platformer/guides.h"
#include "platformer/platformer_analysis.h"
#include "platformer/platformer_content.h"
#include "platformer/platformer_game.h"
#include "platformer/platformer_model.h"
#include "platformer/player.h"
#include "platformer/reach.h"
#include "platformer/symbols.h"
#include "search/search.h"

namespace tilecade {
namespace {

class PlatformerChecks {
    Q_DECLARE_TR_FUNCTIONS(PlatformerChecks)

public:
    static QList<Problem> run(const LevelSchema& level)
    {
        QList<Problem> problems;
        const QList<QPoint> players = level.rows.findAll(platformer::player);
        if (players.isEmpty())
            problems.append({Severity::Error, tr("There is no player (@)")});
        else if (const std::optional<Problem> problem = checkHeadroom(level.rows, players.first()))
            problems.append(*problem);
        if (players.size() > 1)
            problems.append(
                {Severity::Warning, tr("There is more than one player (@); the first is used"), players[1]});
        if (!level.rows.find(platformer::coin))
            problems.append({Severity::Error, tr("There is no coin (o), so there is nothing to win")});
        return problems;
    }

private:
    static std::optional<Problem> checkHeadroom(const SymbolGrid& rows, QPoint start)
    {
        const Symbol above = rows.at(start - QPoint(0, 1));
        if (start.y() == 0 || above == platformer::wall)
            return Problem{Severity::Error, tr("The player is inside a wall: it needs a free cell above it"),
                           start};
        if (above == platformer::lava)
            return Problem{Severity::Warning, tr("The player starts with its head in lava and dies at once"),
                           start};
        return std::nullopt;
    }
};

LevelSchema starterLevel()
{
    SymbolGrid rows(QSize(30, 17));
    for (int x = 0; x < rows.width(); ++x) {
        rows.set({x, 15}, platformer::wall);
        rows.set({x, 16}, platformer::wall);
    }
    rows.set({3, 14}, platformer::player);
    rows.set({26, 14}, platformer::coin);
    return {rows};
}

Symbol surroundings(const SymbolGrid& rows, QPoint cell)
{
    const bool isBelow = cell.y() >= rows.height() && cell.x() >= 0 && cell.x() < rows.width();
    // The lava under solid ground cannot be touched, so the ground may as well go on.
    return isBelow && rows.at({cell.x(), rows.height() - 1}) != platformer::wall ? platformer::lava
                                                                                 : platformer::wall;
}

QRectF boxInCell(Vector offset, Vector size)
{
    return {offset.x, offset.y, size.x, size.y};
}

QList<SymbolInfo> platformerSymbols()
{
    return {
        {platformer::wall,
         SymbolRole::Terrain,
         {QT_TRANSLATE_NOOP("Games", "Wall")},
         {QT_TRANSLATE_NOOP("Games", "Solid. The player stands on it, slides down it and kicks off it.")},
         U"X\u0445\u0425\u00d7\uff58"},
        {platformer::lava,
         SymbolRole::Terrain,
         {QT_TRANSLATE_NOOP("Games", "Lava")},
         {QT_TRANSLATE_NOOP("Games", "Deadly to touch.")},
         U"\u01c3\uff01"},
        {platformer::coin,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Coin")},
         {QT_TRANSLATE_NOOP("Games", "Taking the last one wins the level.")},
         U"O0\u043e\u041e\u03bf\u039f\uff4f",
         boxInCell(Coin::offsetInCell, Coin::boxSize)},
        {platformer::player,
         SymbolRole::Start,
         {QT_TRANSLATE_NOOP("Games", "Player")},
         {QT_TRANSLATE_NOOP("Games", "Where the run starts. Needs a free cell above it.")},
         U"\uff20",
         boxInCell(Player::offsetInCell, Player::boxSize)},
        {platformer::horizontalFireball,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Horizontal fireball")},
         {QT_TRANSLATE_NOOP("Games", "Flies left and right between obstacles.")},
         U"\u2550\uff1d"},
        {platformer::verticalFireball,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Vertical fireball")},
         {QT_TRANSLATE_NOOP("Games", "Flies down and up between obstacles.")},
         U"\u00a6\u2502\uff5c"},
        {platformer::fireRain,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Fire rain")},
         {QT_TRANSLATE_NOOP("Games", "Falls, and starts again from its cell.")},
         U"V\u03bd\uff56"},
    };
}

} // namespace

const GameKind& platformerKind()
{
    static const GameKind kind{
        .id = "platformer",
        .name = {QT_TRANSLATE_NOOP("Games", "Platformer")},
        .controls = {QT_TRANSLATE_NOOP("Games", "Run: ← → or A D    Jump: ↑, W or Space")},
        .symbols = platformerSymbols(),
        .options = {shared_options::look, shared_options::par},
        .spaceBar = Button::Up,
        .starterLevel = starterLevel,
        .validate = PlatformerChecks::run,
        .create = [](const LevelSchema& level, quint64 /*seed*/) -> std::unique_ptr<Game> {
            return std::make_unique<PlatformerGame>(level.rows);
        },
        .surroundings = surroundings,
        .actorPaths = fireballPaths,
        .movesFrom = jumpArcs,
        .reachableArea =
            [](const LevelSchema& level) { return Reach(level.rows, Reach::Limit::Jumps).cells(); },
        .solve = searchLevelOf<platformerKind>,
        .searchModel = createPlatformerModel,
        .packs = platformerPacks(),
        .achievements = platformerAchievements(),
        .analysis = &platformerAnalysis(),
        .buttonRoles = {{Button::Left | Button::Right, {QT_TRANSLATE_NOOP("Games", "Run")}},
                        {Button::Up | Button::Action, {QT_TRANSLATE_NOOP("Games", "Jump")}}},
    };
    return kind;
}

} // namespace tilecade
