#include "solver/par.h"

#include <algorithm>

namespace tilecade {

int suggestedPar(const Route& gentlest, const Route& fastest)
{
    const int ticks = std::clamp(gentlest.ticks() * 11 / 10, fastest.ticks() * 5 / 4, fastest.ticks() * 2);
    return (ticks + ticksPerSecond - 1) / ticksPerSecond;
}

} // namespace tilecade
