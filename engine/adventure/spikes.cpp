#include "adventure/spikes.h"

#include "adventure/surroundings.h"
#include "adventure/tiles.h"

namespace tilecade::adventure {

std::optional<Facing> baseOfSpikes(const std::function<Symbol(QPoint)>& symbolAt)
{
    for (const Facing side : {Facing::Down, Facing::Up, Facing::Left, Facing::Right}) {
        const Tile& tile = tileOf(symbolAt(stepOf(side)));
        if (side == Facing::Down ? tile.isFixedFloor() : tile.solidity == Solidity::Always)
            return side;
    }
    return std::nullopt;
}

Box hurtBoxOfSpikes(const SymbolGrid& rows, QPoint cell)
{
    constexpr int across = unitsPerCell - 2 * spikesInset;
    constexpr int far = unitsPerCell - spikesLength;
    // In the order of Facing.
    constexpr std::array<Box, 4> onBase{{{far, spikesInset, spikesLength, across},
                                         {0, spikesInset, spikesLength, across},
                                         {spikesInset, far, across, spikesLength},
                                         {spikesInset, 0, across, spikesLength}}};
    const std::optional<Facing> base =
        baseOfSpikes([&](QPoint step) { return symbolOrWall(rows, cell + step); });
    const Box box = base ? onBase.at(static_cast<size_t>(*base)) : Box().grown(-spikesInset);
    return box.moved(cell.x() * unitsPerCell, cell.y() * unitsPerCell);
}

} // namespace tilecade::adventure
