#pragma once

#include "adventure/adventure_game.h"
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

/// One player's random run or jump, while the other stands still. False if it costs a life or ends in the air.
bool playRandomMove(Rollout& rollout);

} // namespace tilecade::adventure
