#include "gamepad/stick.h"

namespace tilecade {

QPoint stepOf(PadButton direction)
{
    switch (direction) {
    case PadButton::Up: return {0, -1};
    case PadButton::Left: return {-1, 0};
    case PadButton::Down: return {0, 1};
    case PadButton::Right: return {1, 0};
    default: return {};
    }
}

PadButton leaningOf(QPointF stick, PadButton before)
{
    constexpr double deadZone = 0.45;
    constexpr double hysteresis = 0.15;
    PadButton leaning = PadButton::None;
    double furthest = deadZone;
    for (const PadButton direction : padDirections) {
        const double reach =
            QPointF::dotProduct(stick, stepOf(direction)) + (direction == before ? hysteresis : 0);
        if (reach > furthest) {
            furthest = reach;
            leaning = direction;
        }
    }
    return leaning;
}

} // namespace tilecade
