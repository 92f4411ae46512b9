#pragma once

#include "adventure/party_reach.h"

namespace tilecade::adventure {

/// The bound says from which floors a lone player cannot win, and runs of the real game show which of their
/// cells a player does get to. Nothing if the budget runs out.
std::optional<Traps> searchTraps(const LevelSchema& level, PartyReach& reach, const Budget& budget);

} // namespace tilecade::adventure
