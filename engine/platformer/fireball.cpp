#include "platformer/fireball.h"

#include "platformer/level.h"

namespace tilecade {

void Fireball::fly(double time, const Level& level)
{
    flyUnlessBlocked(*this, time, [&](Vector next) { return level.obstacleAt(next, size).has_value(); });
}

} // namespace tilecade
