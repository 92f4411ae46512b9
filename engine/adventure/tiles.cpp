#include "adventure/tiles.h"

#include "adventure/adventurer.h"
#include "adventure/symbols.h"

namespace tilecade::adventure {
namespace {

Event pickUpEvent(const Contact& contact)
{
    return {EventType::Pickup, middleOf(contact.cell), contact.symbol};
}

std::optional<Event> giveLife(const Contact& contact)
{
    ++contact.lives;
    return pickUpEvent(contact);
}

std::optional<Event> giveShield(const Contact& contact)
{
    contact.player.hasShield = true;
    return pickUpEvent(contact);
}

/// They are back in their cell a second after they wear out.
template <int Body::*TicksLeft>
std::optional<Event> giveBoots(const Contact& contact)
{
    contact.player.body.*TicksLeft = feel::bootsTicks;
    contact.states.get<Respawns>().schedule(contact.symbol, contact.cell,
                                            contact.tick + feel::bootsTicks + ticksPerSecond);
    return pickUpEvent(contact);
}

std::optional<Event> reachCheckpoint(const Contact& contact)
{
    auto& checkpoints = contact.states.get<Checkpoints>();
    // A player who touches two at once must not switch between them in every tick.
    if (const std::optional<QPoint> active = checkpoints.active();
        active && contact.player.body.box().cells().contains(*active))
        return std::nullopt;
    checkpoints.activate(contact.cell);
    return Event{EventType::Open, Vector(contact.cell) + Vector(0.5, 0), contact.symbol};
}

std::optional<Event> openGates(const Contact& contact)
{
    if (!contact.states.get<Gates>().press())
        return std::nullopt;
    return Event{EventType::Open, middleOf(contact.cell), gate};
}

template <typename State>
const TileState& stateOf(const TileStates& states)
{
    return states.get<State>();
}

constexpr SymbolInfo fromPlatformer(Symbol symbol, Phrase description = {})
{
    return {.symbol = symbol, .name = {}, .description = description};
}

constexpr QRectF standingBox(Vector size)
{
    return Box::standingIn({}, size).toRect();
}

constexpr Tile emptyTile;

// clang-format off
constexpr auto allTiles = std::to_array<Tile>({
    {.info = fromPlatformer(platformer::wall, {QT_TRANSLATE_NOOP("Games", "Solid from every side.")}),
     .solidity = Solidity::Always},
    {.info = fromPlatformer(platformer::lava), .isDeadly = true},
    {.info = fromPlatformer(platformer::coin, {QT_TRANSLATE_NOOP("Games", "All of them must be taken.")})},
    {.info = {hero, SymbolRole::Start, {QT_TRANSLATE_NOOP("Games", "Hero")},
              {QT_TRANSLATE_NOOP("Games", "Where the first player starts.")},
              {}, standingBox(forms[0].size)}},
    {.info = {helper, SymbolRole::Start, {QT_TRANSLATE_NOOP("Games", "Helper")},
              {QT_TRANSLATE_NOOP("Games", "Where the second player starts. Beside the hero if there is none.")},
              {}, standingBox(forms[1].size)}},
    {.info = {platform, SymbolRole::Terrain, {QT_TRANSLATE_NOOP("Games", "Platform")},
              {QT_TRANSLATE_NOOP("Games", "Can be jumped through from below.")}},
     .solidity = Solidity::FromAbove},
    {.info = {monster, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Monster")},
              {QT_TRANSLATE_NOOP("Games", "Turns at walls and edges. Kills from the side, and dies when stomped.")},
              {}, standingBox(monsterSize)}},
    {.info = {plate, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Plate")},
              {QT_TRANSLATE_NOOP("Games", "Opens every gate while a player stands on it.")}},
     .isSprite = true, .onPress = openGates},
    {.info = {gate, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Gate")},
              {QT_TRANSLATE_NOOP("Games", "Solid unless a plate is pressed.")}},
     .solidity = Solidity::UnlessOpen, .isSprite = true, .state = stateOf<Gates>,
     .needs = Requirement{
         plate, QT_TRANSLATE_NOOP("AdventureChecks", "There is no plate (_), so the gates never open")}},
    {.info = {exitDoor, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Exit")},
              {QT_TRANSLATE_NOOP("Games", "Opens on the last coin. One player who reaches it wins for both.")},
              {}, tallBox},
     .isExit = true, .isSprite = true, .state = stateOf<Exits>},
    {.info = {checkpoint, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Checkpoint")},
              {QT_TRANSLATE_NOOP("Games", "A player who dies returns to the last one touched.")},
              {}, tallBox},
     .isSprite = true, .onTouch = reachCheckpoint, .state = stateOf<Checkpoints>},
    {.info = {extraLife, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Extra life")},
              {QT_TRANSLATE_NOOP("Games", "One more life for the team.")}},
     .isPickUp = true, .isSprite = true, .onTouch = giveLife},
    {.info = {shield, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Shield")},
              {QT_TRANSLATE_NOOP("Games", "Takes one hit from a monster or a fireball.")}},
     .isPickUp = true, .isSprite = true, .onTouch = giveShield},
    {.info = {speedBoots, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Speed boots")},
              {QT_TRANSLATE_NOOP("Games", "Run half as fast again for ten seconds.")}},
     .isPickUp = true, .isSprite = true, .mayBreakFall = true, .onTouch = giveBoots<&Body::speedBootsTicks>},
    {.info = {jumpBoots, SymbolRole::Actor, {QT_TRANSLATE_NOOP("Games", "Jump boots")},
              {QT_TRANSLATE_NOOP("Games", "Jump five cells high for ten seconds.")}},
     .isPickUp = true, .isSprite = true, .onTouch = giveBoots<&Body::jumpBootsTicks>},
    {.info = fromPlatformer(platformer::horizontalFireball)},
    {.info = fromPlatformer(platformer::verticalFireball)},
    {.info = fromPlatformer(platformer::fireRain)},
});
// clang-format on

constexpr auto indexTilesByCode()
{
    std::remove_const_t<decltype(tilesByCode)> index{};
    index.fill(&emptyTile);
    for (const Tile& tile : allTiles)
        index.at(tile.info.symbol) = &tile;
    return index;
}

} // namespace

constinit const std::array<const Tile*, 128> tilesByCode = indexTilesByCode();

std::span<const Tile> tileTable()
{
    return allTiles;
}

} // namespace tilecade::adventure
