#pragma once

#include "adventure/box.h"
#include "core/facing.h"
#include "core/symbol_grid.h"

#include <functional>

namespace tilecade::adventure {

/// The side of their cell that spikes stick to: the floor before the roof, and that before a wall. None for
/// spikes in mid-air, which are a ball. `symbolAt` takes the step to a neighbour.
std::optional<Facing> baseOfSpikes(const std::function<Symbol(QPoint)>& symbolAt);

/// How far their hit box keeps from the sides of the cell, and how far it sticks out from the base.
constexpr int spikesInset = toUnits(0.2);
constexpr int spikesLength = toUnits(0.4);

Box hurtBoxOfSpikes(const SymbolGrid& rows, QPoint cell);

} // namespace tilecade::adventure
