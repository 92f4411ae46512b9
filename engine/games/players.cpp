#include "games/players.h"

#include "games/registry.h"

namespace tilecade {

int fewestPlayers(const LevelSchema& level)
{
    return optionValue(level, u"needsHelper").toBool() ? 2 : 1;
}

} // namespace tilecade
