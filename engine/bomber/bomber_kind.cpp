#include "bomber/bomber_kind.h"

#include "bomber/battle_choices.h"
#include "bomber/bomber_content.h"
#include "bomber/bomber_game.h"
#include "bomber/bomber_match.h"
#include "bomber/bomber_model.h"
#include "bomber/bomber_options.h"
#include "bomber/generator.h"
#include "search/search.h"

namespace tilecade {

namespace {

/// The whole field is in sight, and a bot looks at all of it.
using bomber::options::longestFieldSide;
constexpr int mostBots = 16;

Result<SymbolGrid> generateRows(const LevelSchema& level, quint64 seed)
{
    Random random(seed);
    return bomber::generateField(bomber::Recipe::of(level), random);
}

/// It is won by outlasting the others, and not by finding a door.
bool isBattleLevel(const LevelSchema& level)
{
    return level.rows.height() == 0 ? bomber::options::battle.in(level) : !level.rows.find(bomber::door);
}

class BomberChecks {
    Q_DECLARE_TR_FUNCTIONS(BomberChecks)

public:
    static QList<Problem> run(const LevelSchema& level)
    {
        const SymbolGrid& rows = level.rows;
        if (rows.height() == 0) {
            const Result<SymbolGrid> generated = generateRows(level, 0);
            return generated ? QList<Problem>() : QList<Problem>{{Severity::Error, generated.error()}};
        }
        if (std::max(rows.width(), rows.height()) > longestFieldSide)
            return {{Severity::Error, tr("A Bomber field is at most %1 cells a side").arg(longestFieldSide)}};

        const QList<QPoint> heroes = rows.findAll(bomber::hero);
        const QList<QPoint> doors = rows.findAll(bomber::door);
        const QList<QPoint> seats = rows.findAll(bomber::otherStart);
        const QList<QPoint> bots = rows.findAll(bomber::bot);
        QList<Problem> problems;
        if (heroes.isEmpty())
            problems.append({Severity::Error, tr("There is no hero (@)")});
        if (heroes.size() > 1)
            problems.append(
                {Severity::Warning, tr("There is more than one hero (@); the first is used"), heroes[1]});
        if (doors.size() > 1)
            problems.append(
                {Severity::Warning, tr("There is more than one door (D); the first is used"), doors[1]});
        if (bots.size() > mostBots)
            problems.append(
                {Severity::Error, tr("There are more than %1 bots (b)").arg(mostBots), bots[mostBots]});

        const QList<QPoint> rivals = seats + bots;
        if (doors.isEmpty() && rivals.isEmpty())
            problems.append(
                {Severity::Error, tr("There is no door (D), and no rival (& or b) to make it a battle")});
        else if (doors.isEmpty() && rivals.size() >= maxPlayers)
            problems.append({Severity::Error, tr("A battle has at most four starts (@, & and b)"),
                             rivals[maxPlayers - 1]});
        else if (seats.size() >= maxPlayers)
            problems.append(
                {Severity::Warning, tr("Only three other starts (&) are used"), seats[maxPlayers - 1]});
        return problems;
    }
};

int bomberSeats(const LevelSchema& level)
{
    if (level.rows.height() > 0)
        return std::min(maxPlayers, 1 + static_cast<int>(level.rows.findAll(bomber::otherStart).size()));
    int seats = 1;
    Random random;
    while (seats < maxPlayers && bomber::generateField(bomber::Recipe::of(level, seats + 1), random))
        ++seats;
    return seats;
}

LevelSchema bomberStarter()
{
    LevelSchema level;
    level.properties.set("game", "bomber");
    bomber::options::dragons.set(level, 4);
    bomber::options::bombBonuses.set(level, 2);
    bomber::options::powerBonuses.set(level, 2);
    bomber::options::lifeBonuses.set(level, 1);
    level.rows = *generateRows(level, 0);
    return level;
}

QList<SymbolInfo> bomberSymbols()
{
    return {
        {bomber::wall,
         SymbolRole::Terrain,
         {QT_TRANSLATE_NOOP("Games", "Wall")},
         {QT_TRANSLATE_NOOP("Games", "Stops walkers and blasts.")},
         U"X\u0445\u0425"},
        {bomber::earth,
         SymbolRole::Terrain,
         {QT_TRANSLATE_NOOP("Games", "Earth")},
         {QT_TRANSLATE_NOOP("Games", "A blast destroys it, and stops there.")}},
        {bomber::hero,
         SymbolRole::Start,
         {QT_TRANSLATE_NOOP("Games", "Hero")},
         {QT_TRANSLATE_NOOP("Games", "Where the first player starts.")}},
        {bomber::door,
         SymbolRole::Start,
         {QT_TRANSLATE_NOOP("Games", "Door")},
         {QT_TRANSLATE_NOOP(
             "Games",
             "Lies under earth, and opens when no dragon or bot is left. A field without one is a battle.")}},
        {bomber::dragon,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Dragon")},
         {QT_TRANSLATE_NOOP("Games", "Wanders about and eats players.")}},
        {bomber::bot,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Bot")},
         {QT_TRANSLATE_NOOP("Games", "Digs, collects bonuses and bombs players.")}},
        {bomber::otherStart,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Other start")},
         {QT_TRANSLATE_NOOP("Games", "Where another player starts. In a battle, a bot may take it.")}},
        {bomber::bombBonus,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Bomb bonus")},
         {QT_TRANSLATE_NOOP("Games", "Lies under earth. One more bomb at a time.")},
         U"\u0412"},
        {bomber::powerBonus,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Power bonus")},
         {QT_TRANSLATE_NOOP("Games", "Lies under earth. Blasts reach one cell further.")},
         U"\u0420"},
        {bomber::lifeBonus,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Life bonus")},
         {QT_TRANSLATE_NOOP("Games", "Lies under earth. One more life.")}},
    };
}

QList<SymbolInfo> specialBonusSymbols()
{
    return {
        {bomber::kickBonus,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Kick")},
         {QT_TRANSLATE_NOOP("Games", "Lies under earth. Walk into a bomb to send it sliding.")}},
        {bomber::speedBonus,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Skates")},
         {QT_TRANSLATE_NOOP("Games", "Lies under earth. You walk faster, up to three times over.")}},
        {bomber::remoteBonus,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Remote")},
         {QT_TRANSLATE_NOOP("Games",
                            "Lies under earth. Three bombs that wait for a second press of the bomb key.")}},
        {bomber::shieldBonus,
         SymbolRole::Actor,
         {QT_TRANSLATE_NOOP("Games", "Bubble")},
         {QT_TRANSLATE_NOOP("Games", "Lies under earth. For ten seconds no flame or dragon hurts you.")}},
    };
}

QList<OptionSpec> bomberOptions(int format)
{
    using namespace bomber::options;
    QList<OptionSpec> all{
        shared_options::look, bombs,        power,      shared_options::bots, botStepMs, size, dragons,
        bombBonuses,          powerBonuses, lifeBonuses};
    if (format >= bomber::formatOfSpecialBonuses)
        all.append(specialBonuses);
    return all + QList<OptionSpec>{battle, roundsToWin, roundSeconds};
}

std::unique_ptr<Game> createBomber(const LevelSchema& level, quint64 seed, int players)
{
    if (bomber::options::roundsToWin.in(level) > 1 && isBattleLevel(level))
        return std::make_unique<BomberMatch>(level, seed, players);
    return std::make_unique<BomberGame>(level, seed, players);
}

GameKind bomberIn(int format, const GameKind* laterFormat)
{
    return {
        .id = "bomber",
        .name = {QT_TRANSLATE_NOOP("Games", "Bomber")},
        .controls = {QT_TRANSLATE_NOOP("Games", "Walk: arrows or W A S D    Bomb: Space")},
        .symbols = format >= bomber::formatOfSpecialBonuses ? bomberSymbols() + specialBonusSymbols()
                                                            : bomberSymbols(),
        .options = bomberOptions(format),
        .mostPlayers = maxPlayers,
        .style = PlayStyle::Arena,
        .starterLevel = bomberStarter,
        .validate = BomberChecks::run,
        .create = [](const LevelSchema& level, quint64 seed) { return createBomber(level, seed, 1); },
        .solve = searchLevelOf<bomberKind>,
        .createForPlayers = createBomber,
        .seats = bomberSeats,
        .generate = generateRows,
        .traits = {.camera = PlayTraits::Camera::ShowsBoard,
                   .seed = PlayTraits::Seed::Fresh,
                   .loss = PlayTraits::Loss::Waits,
                   .hud = PlayTraits::Hud::Standings,
                   .steering = PlayTraits::Steering::Joystick,
                   .start = PlayTraits::Start::AfterCountdown},
        .searchModel = createBomberModel,
        .takesBots = isBattleLevel,
        .botOptions = {bomber::options::botStepMs},
        .packs = bomberPacks(),
        .sounds = bomberSounds(),
        .achievements = bomberAchievements(),
        .format = format,
        .laterFormat = laterFormat,
        .battleChoices = bomberBattleChoices(),
        .buttonRoles = {{directionButtons, {QT_TRANSLATE_NOOP("Games", "Walk")}},
                        {Button::Action, {QT_TRANSLATE_NOOP("Games", "Drop a bomb")}}},
    };
}

} // namespace

const GameKind& bomberKind()
{
    static const GameKind withSpecialBonuses = bomberIn(bomber::formatOfSpecialBonuses, nullptr);
    static const GameKind kind = bomberIn(LevelSchema::currentFormat, &withSpecialBonuses);
    return kind;
}

} // namespace tilecade
