#include "adventure/tiles.h"

#include "adventure/contacts.h"
#include "adventure/formats.h"
#include "adventure/spikes.h"
#include "adventure/symbols.h"

namespace tilecade::adventure {
namespace {

template <typename State>
const TileState& stateOf(const TileStates& states)
{
    return states.get<State>();
}

/// The palette's headings.
namespace groups {
constexpr Phrase basics{QT_TRANSLATE_NOOP("Games", "Basics")};
constexpr Phrase dangers{QT_TRANSLATE_NOOP("Games", "Dangers")};
constexpr Phrase switches{QT_TRANSLATE_NOOP("Games", "Switches")};
constexpr Phrase pickUps{QT_TRANSLATE_NOOP("Games", "Pick-ups")};
constexpr Phrase ways{QT_TRANSLATE_NOOP("Games", "Moving ground")};
constexpr Phrase keysAndLocks{QT_TRANSLATE_NOOP("Games", "Keys and locks")};
constexpr Phrase teleporters{QT_TRANSLATE_NOOP("Games", "Teleporters")};
} // namespace groups

constexpr SymbolInfo fromPlatformer(Symbol symbol, Phrase group, Phrase description = {})
{
    return {.symbol = symbol, .name = {}, .description = description, .group = group};
}

constexpr SymbolInfo terrainInfo(Symbol symbol, Phrase group, Phrase name, Phrase description)
{
    return {.symbol = symbol, .name = name, .description = description, .group = group};
}

constexpr SymbolInfo actorInfo(Symbol symbol, Phrase group, Phrase name, Phrase description,
                               QRectF box = {0, 0, 1, 1})
{
    return {symbol, SymbolRole::Actor, name, description, {}, box, {}, group};
}

constexpr SymbolInfo startInfo(Symbol symbol, Phrase group, Phrase name, Phrase description, QRectF box)
{
    return {symbol, SymbolRole::Start, name, description, {}, box, {}, group};
}

constexpr SymbolInfo withMirror(Symbol mirrored, SymbolInfo info)
{
    info.mirrored = mirrored;
    return info;
}

constexpr SymbolInfo withText(SymbolInfo info)
{
    info.hasText = true;
    return info;
}

constexpr QRectF standingBox(Vector size)
{
    return Box::standingIn({}, size).toRect();
}

constexpr Tile keyTile(size_t colour, Phrase name)
{
    return {.info = actorInfo(
                keys[colour], groups::keysAndLocks, name,
                {QT_TRANSLATE_NOOP("Games", "The team keeps it, and it opens every lock of its shape.")}),
            .format = formatOfPieces,
            .isPickUp = true,
            .isSprite = true,
            .onTouch = giveKey};
}

constexpr Tile lockTile(size_t colour, Phrase name)
{
    return {.info = actorInfo(locks[colour], groups::keysAndLocks, name,
                              {QT_TRANSLATE_NOOP("Games", "Solid until it is touched with its key.")}),
            .format = formatOfPieces,
            .solidity = Solidity::UnlessOpen,
            .isSprite = true,
            .onBump = openLock,
            .state = stateOf<Locks>,
            .worksWith = keys[colour]};
}

constexpr Tile teleporterTile(size_t pair, Phrase name)
{
    return {.info = actorInfo(
                teleporters[pair], groups::teleporters, name,
                {QT_TRANSLATE_NOOP("Games", "Leads to the other one with its number. Place exactly two.")}),
            .format = formatOfPieces,
            .isSprite = true,
            .mayBreakFall = true,
            .onTouch = teleport};
}

constexpr Tile emptyTile;

// clang-format off
constexpr auto allTiles = std::to_array<Tile>({
    {.info = fromPlatformer(platformer::wall, groups::basics, {QT_TRANSLATE_NOOP("Games", "Stand on it, or bump into it.")}),
     .solidity = Solidity::Always},
    {.info = fromPlatformer(platformer::lava, groups::basics),
     .isDeadly = true},
    {.info = fromPlatformer(platformer::coin, groups::basics, {QT_TRANSLATE_NOOP("Games", "Collect them all to win.")})},
    {.info = startInfo(hero, groups::basics, {QT_TRANSLATE_NOOP("Games", "Hero")},
                   {QT_TRANSLATE_NOOP("Games", "Where the first player starts.")},
                   standingBox(forms[0].size))},
    {.info = startInfo(helper, groups::basics, {QT_TRANSLATE_NOOP("Games", "Helper")},
                   {QT_TRANSLATE_NOOP("Games", "Where the second player starts. Beside the hero if there is none.")},
                   standingBox(forms[1].size))},
    {.info = terrainInfo(platform, groups::basics, {QT_TRANSLATE_NOOP("Games", "Platform")},
                   {QT_TRANSLATE_NOOP("Games", "Can be jumped through from below.")}),
     .solidity = Solidity::FromAbove},
    {.info = actorInfo(monster, groups::dangers, {QT_TRANSLATE_NOOP("Games", "Monster")},
                   {QT_TRANSLATE_NOOP("Games", "Turns at walls and edges. Kills from the side, and dies when stomped.")},
                   standingBox(monsterSize))},
    {.info = actorInfo(plate, groups::switches, {QT_TRANSLATE_NOOP("Games", "Plate")},
                   {QT_TRANSLATE_NOOP("Games", "Opens every gate of its kind while a player stands on it.")}),
     .isSprite = true, .onPress = openGates<Gates, gate>},
    {.info = actorInfo(gate, groups::switches, {QT_TRANSLATE_NOOP("Games", "Gate")},
                   {QT_TRANSLATE_NOOP("Games", "Solid unless a plate is pressed.")}),
     .solidity = Solidity::UnlessOpen, .isSprite = true, .state = stateOf<Gates>, .worksWith = plate},
    {.info = actorInfo(exitDoor, groups::basics, {QT_TRANSLATE_NOOP("Games", "Exit")},
                   {QT_TRANSLATE_NOOP("Games", "Opens on the last coin. One player who reaches it wins for both.")},
                   tallBox),
     .isExit = true, .isSprite = true, .state = stateOf<Exits>},
    {.info = actorInfo(checkpoint, groups::basics, {QT_TRANSLATE_NOOP("Games", "Checkpoint")},
                   {QT_TRANSLATE_NOOP("Games", "A player who dies returns to the last one touched.")},
                   tallBox),
     .isSprite = true, .onTouch = reachCheckpoint, .state = stateOf<Checkpoints>},
    {.info = actorInfo(extraLife, groups::pickUps, {QT_TRANSLATE_NOOP("Games", "Extra life")},
                   {QT_TRANSLATE_NOOP("Games", "One more life for the team.")}),
     .isPickUp = true, .isSprite = true, .onTouch = giveLife},
    {.info = actorInfo(shield, groups::pickUps, {QT_TRANSLATE_NOOP("Games", "Shield")},
                   {QT_TRANSLATE_NOOP("Games", "Takes one hit from anything but lava.")}),
     .isPickUp = true, .isSprite = true, .onTouch = giveShield},
    {.info = actorInfo(speedBoots, groups::pickUps, {QT_TRANSLATE_NOOP("Games", "Speed boots")},
                   {QT_TRANSLATE_NOOP("Games", "Run half as fast again for ten seconds.")}),
     .isPickUp = true, .isSprite = true, .mayBreakFall = true, .onTouch = giveSpeedBoots},
    {.info = actorInfo(jumpBoots, groups::pickUps, {QT_TRANSLATE_NOOP("Games", "Jump boots")},
                   {QT_TRANSLATE_NOOP("Games", "Jump five cells high for ten seconds.")}),
     .isPickUp = true, .isSprite = true, .onTouch = giveJumpBoots},
    {.info = fromPlatformer(platformer::horizontalFireball, groups::dangers)},
    {.info = fromPlatformer(platformer::verticalFireball, groups::dangers)},
    {.info = fromPlatformer(platformer::fireRain, groups::dangers)},

    {.info = terrainInfo(spikes, groups::dangers, {QT_TRANSLATE_NOOP("Games", "Spikes")},
                   {QT_TRANSLATE_NOOP("Games", "Stick to the wall that they touch. A shield takes the hit.")}),
     .format = formatOfPieces, .hurtBox = hurtBoxOfSpikes},
    {.info = actorInfo(spikedWalker, groups::dangers, {QT_TRANSLATE_NOOP("Games", "Spiked walker")},
                   {QT_TRANSLATE_NOOP("Games", "A monster that cannot be stomped.")},
                   standingBox(monsterSize)),
     .format = formatOfPieces},
    {.info = actorInfo(flyer, groups::dangers, {QT_TRANSLATE_NOOP("Games", "Flyer")},
                   {QT_TRANSLATE_NOOP("Games", "Patrols its row between walls. Stomp it for a bounce.")},
                   standingBox(monsterSize)),
     .format = formatOfPieces},
    {.info = actorInfo(cannon, groups::dangers, {QT_TRANSLATE_NOOP("Games", "Cannon")},
                   {QT_TRANSLATE_NOOP("Games", "A solid block that fires along its row every 2.5 seconds.")}),
     .format = formatOfPieces, .solidity = Solidity::Always, .isSprite = true},
    {.info = actorInfo(spring, groups::ways, {QT_TRANSLATE_NOOP("Games", "Spring")},
                   {QT_TRANSLATE_NOOP("Games", "Throws a player 7 cells up, or 9 with jump held.")}),
     .format = formatOfPieces, .isSprite = true, .mayBreakFall = true, .onTouch = throwPlayer,
     .state = stateOf<Springs>},
    {.info = actorInfo(crumblingBlock, groups::ways, {QT_TRANSLATE_NOOP("Games", "Crumbling block")},
                   {QT_TRANSLATE_NOOP("Games", "Falls half a second after a player steps on it, and returns after three.")}),
     .format = formatOfPieces, .solidity = Solidity::UnlessOpen, .isSprite = true, .onStand = crumble,
     .state = stateOf<CrumblingBlocks>},
    {.info = withMirror(rightConveyor,
           terrainInfo(leftConveyor, groups::ways, {QT_TRANSLATE_NOOP("Games", "Left conveyor")},
                   {QT_TRANSLATE_NOOP("Games", "Carries players and monsters to the left.")})),
     .format = formatOfPieces, .solidity = Solidity::Always, .conveyorSpeed = -feel::conveyorSpeed},
    {.info = withMirror(leftConveyor,
           terrainInfo(rightConveyor, groups::ways, {QT_TRANSLATE_NOOP("Games", "Right conveyor")},
                   {QT_TRANSLATE_NOOP("Games", "Carries players and monsters to the right.")})),
     .format = formatOfPieces, .solidity = Solidity::Always, .conveyorSpeed = feel::conveyorSpeed},
    {.info = actorInfo(movingPlatform, groups::ways, {QT_TRANSLATE_NOOP("Games", "Moving platform")},
                   {QT_TRANSLATE_NOOP("Games", "Sets off to the right and turns at walls. A run of them moves as one.")}),
     .format = formatOfPieces},
    {.info = actorInfo(lift, groups::ways, {QT_TRANSLATE_NOOP("Games", "Lift")},
                   {QT_TRANSLATE_NOOP("Games", "Sets off upwards and turns at walls. A run of them moves as one.")}),
     .format = formatOfPieces},
    {.info = withText(
           actorInfo(sign, groups::basics, {QT_TRANSLATE_NOOP("Games", "Sign")},
                   {QT_TRANSLATE_NOOP("Games", "Shows its text to a player who is near. Click it to type.")})),
     .format = formatOfPieces, .isSprite = true, .state = stateOf<Signs>},
    {.info = actorInfo(roundPlate, groups::switches, {QT_TRANSLATE_NOOP("Games", "Round plate")},
                   {QT_TRANSLATE_NOOP("Games", "Opens every round gate while a player stands on it.")}),
     .format = formatOfPieces, .isSprite = true, .onPress = openGates<FurtherGates<roundGate>, roundGate>},
    {.info = actorInfo(roundGate, groups::switches, {QT_TRANSLATE_NOOP("Games", "Round gate")},
                   {QT_TRANSLATE_NOOP("Games", "Solid unless a round plate is pressed.")}),
     .format = formatOfPieces, .solidity = Solidity::UnlessOpen, .isSprite = true,
     .state = stateOf<FurtherGates<roundGate>>, .worksWith = roundPlate},
    {.info = actorInfo(squarePlate, groups::switches, {QT_TRANSLATE_NOOP("Games", "Square plate")},
                   {QT_TRANSLATE_NOOP("Games", "Opens every square gate while a player stands on it.")}),
     .format = formatOfPieces, .isSprite = true, .onPress = openGates<FurtherGates<squareGate>, squareGate>},
    {.info = actorInfo(squareGate, groups::switches, {QT_TRANSLATE_NOOP("Games", "Square gate")},
                   {QT_TRANSLATE_NOOP("Games", "Solid unless a square plate is pressed.")}),
     .format = formatOfPieces, .solidity = Solidity::UnlessOpen, .isSprite = true,
     .state = stateOf<FurtherGates<squareGate>>, .worksWith = squarePlate},
    {.info = actorInfo(lever, groups::switches, {QT_TRANSLATE_NOOP("Games", "Lever")},
                   {QT_TRANSLATE_NOOP("Games", "Walk into it to swap the two kinds of lever block.")}),
     .format = formatOfPieces, .isSprite = true, .onTouch = pullLever, .state = stateOf<Levers>},
    {.info = actorInfo(solidLeverBlock, groups::switches, {QT_TRANSLATE_NOOP("Games", "Solid lever block")},
                   {QT_TRANSLATE_NOOP("Games", "Starts solid. A lever opens it.")}),
     .format = formatOfPieces, .solidity = Solidity::UnlessOpen, .isSprite = true, .state = stateOf<Levers>,
     .worksWith = lever},
    {.info = actorInfo(openLeverBlock, groups::switches, {QT_TRANSLATE_NOOP("Games", "Open lever block")},
                   {QT_TRANSLATE_NOOP("Games", "Starts open. A lever makes it solid.")}),
     .format = formatOfPieces, .solidity = Solidity::UnlessOpen, .isInverted = true, .isSprite = true,
     .state = stateOf<Levers>, .worksWith = lever},
    keyTile(0, {QT_TRANSLATE_NOOP("Games", "Red key")}),
    keyTile(1, {QT_TRANSLATE_NOOP("Games", "Blue key")}),
    keyTile(2, {QT_TRANSLATE_NOOP("Games", "Yellow key")}),
    lockTile(0, {QT_TRANSLATE_NOOP("Games", "Red lock")}),
    lockTile(1, {QT_TRANSLATE_NOOP("Games", "Blue lock")}),
    lockTile(2, {QT_TRANSLATE_NOOP("Games", "Yellow lock")}),
    teleporterTile(0, {QT_TRANSLATE_NOOP("Games", "Teleporter 1")}),
    teleporterTile(1, {QT_TRANSLATE_NOOP("Games", "Teleporter 2")}),
    teleporterTile(2, {QT_TRANSLATE_NOOP("Games", "Teleporter 3")}),
    teleporterTile(3, {QT_TRANSLATE_NOOP("Games", "Teleporter 4")}),
    teleporterTile(4, {QT_TRANSLATE_NOOP("Games", "Teleporter 5")}),
    teleporterTile(5, {QT_TRANSLATE_NOOP("Games", "Teleporter 6")}),
    teleporterTile(6, {QT_TRANSLATE_NOOP("Games", "Teleporter 7")}),
    teleporterTile(7, {QT_TRANSLATE_NOOP("Games", "Teleporter 8")}),
    teleporterTile(8, {QT_TRANSLATE_NOOP("Games", "Teleporter 9")}),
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
