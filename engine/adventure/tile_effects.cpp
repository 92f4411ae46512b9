#include "adventure/tile_effects.h"

#include "adventure/contacts.h"

namespace tilecade::adventure {
namespace {

TileEffects effectsOfRow(const Tile& tile)
{
    using enum TileEffects::Opening;
    constexpr std::array<TileEffect, 10> known{nullptr,       giveLife, giveShield,      giveSpeedBoots,
                                               giveJumpBoots, giveKey,  reachCheckpoint, throwPlayer,
                                               teleport,      pullLever};
    const bool opens = std::ranges::count(tileTable(), tile.info.symbol, &Tile::worksWith) > 0;
    return {.boots = {tile.onTouch == giveSpeedBoots, tile.onTouch == giveJumpBoots},
            .givesLife = tile.onTouch == giveLife,
            .givesShield = tile.onTouch == giveShield,
            .isCheckpoint = tile.onTouch == reachCheckpoint,
            .opening = !opens         ? None
                       : tile.onPress ? WhilePressed
                                      : ForGood,
            .isUnknown = std::ranges::count(known, tile.onTouch) == 0 || (tile.onPress && !opens) ||
                         (tile.onStand && tile.onStand != crumble) ||
                         (tile.onBump && tile.onBump != openLock)};
}

} // namespace

const TileEffects& effectsOf(Symbol symbol)
{
    static const auto byCode = [] {
        std::array<TileEffects, tilesByCode.size()> effects;
        for (const Tile& tile : tileTable())
            effects.at(tile.info.symbol) = effectsOfRow(tile);
        return effects;
    }();
    return byCode[symbol < byCode.size() ? symbol : emptySymbol];
}

} // namespace tilecade::adventure
