#pragma once

#include "adventure/landmarks.h"
#include "contract/search_model.h"

namespace tilecade::adventure {

inline const AdventureGame& asAdventure(const Game& game)
{
    return static_cast<const AdventureGame&>(game);
}

/// The most memory that one more copy takes, of a game that looks its fireballs up.
size_t bytesPerAdventureGame(const SymbolGrid& rows);

bool areAllAlive(const AdventureGame& game);
/// Everyone is alive and stands.
bool isSettled(const AdventureGame& game);

/// What a move may resort to. Each allows those before it.
enum class Daring { Plain, MidAirBoosts, Deaths };

/// One player's walk or jump to a place picked by chance, alone or from the other's head. False if it ends in
/// the air, or costs a life that it may not.
bool playRandomMove(Rollout& rollout, const Landmarks& landmarks, Daring daring);

} // namespace tilecade::adventure
