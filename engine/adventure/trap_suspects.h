#pragma once

#include "adventure/party_reach.h"

namespace tilecade::adventure {

/// `reach` is for one player. Nothing if its budget runs out.
std::optional<TrapSuspects> suspectTraps(PartyReach& reach);

} // namespace tilecade::adventure
