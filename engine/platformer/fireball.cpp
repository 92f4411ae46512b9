#include "platformer/fireball.h"

#include "platformer/level.h"

namespace tilecade {

void Fireball::fly(double time, const Level& level)
{
    const Vector next = getNextPosition(time);
    if (level.obstacleAt(next, size))
        handleObstacle();
    else
        pos = next;
}

} // namespace tilecade
