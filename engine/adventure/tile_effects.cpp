#include "adventure/tile_effects.h"

#include "adventure/adventurer.h"
#include "adventure/tiles.h"

namespace tilecade::adventure {
namespace {

quint64 checksumWithoutBoots(Body body)
{
    body.speedBootsTicks = body.jumpBootsTicks = 0;
    Checksum sum;
    body.addTo(sum);
    return sum.value();
}

TileEffects tryTile(const Tile& tile)
{
    constexpr QPoint cell(0, 1);
    const SymbolGrid rows(QSize(1, 2));
    const Body before(forms[0], cell, {rows});
    Adventurer player{before, 0, cell};
    TileStates states;
    int lives = 0;
    for (const TileEffect effect : {tile.onTouch, tile.onPress}) {
        if (effect)
            effect({player, tile.info.symbol, cell, 0, rows, states, lives});
    }
    states.endTick(1);

    TileEffects effects{{player.body.speedBootsTicks > 0, player.body.jumpBootsTicks > 0},
                        lives > 0,
                        states.get<Checkpoints>().active().has_value(),
                        states.get<Gates>().areOpen()};
    const bool isExplained = effects.boots != Boots() || effects.givesLife || effects.isCheckpoint ||
                             effects.opensGates || player.hasShield;
    const bool opensOtherwise =
        tile.solidity == Solidity::UnlessOpen && &tile.state(states) != &states.get<Gates>();
    effects.isUnknown = ((tile.onTouch || tile.onPress) && !isExplained) || tile.onStand || opensOtherwise ||
                        checksumWithoutBoots(player.body) != checksumWithoutBoots(before);
    return effects;
}

} // namespace

const TileEffects& effectsOf(Symbol symbol)
{
    static const auto byCode = [] {
        std::array<TileEffects, tilesByCode.size()> effects;
        for (const Tile& tile : tileTable())
            effects.at(tile.info.symbol) = tryTile(tile);
        return effects;
    }();
    return byCode[symbol < byCode.size() ? symbol : emptySymbol];
}

} // namespace tilecade::adventure
