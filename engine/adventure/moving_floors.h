#pragma once

#include "adventure/shuttles.h"

namespace tilecade::adventure {

/// A level's moving platforms and lifts, in reading order. Each is a cell high, and its top is the floor.
std::vector<Shuttle> findMovingFloors(const SymbolGrid& rows);

} // namespace tilecade::adventure
