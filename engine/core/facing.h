#pragma once

#include "core/cell_map.h"
#include "core/input.h"

namespace tilecade {

enum class Facing { Right, Left, Down, Up };
inline constexpr std::array allFacings{Facing::Right, Facing::Left, Facing::Down, Facing::Up};

constexpr QPoint stepOf(Facing facing)
{
    return neighbourSteps.at(static_cast<size_t>(facing));
}

constexpr Facing opposite(Facing facing)
{
    return static_cast<Facing>(static_cast<int>(facing) ^ 1);
}

constexpr Button buttonOf(Facing facing)
{
    return std::array{Button::Right, Button::Left, Button::Down, Button::Up}.at(static_cast<size_t>(facing));
}

/// The way that an offset mostly points.
constexpr Facing facingOf(QPoint offset)
{
    if (offset.x() * offset.x() >= offset.y() * offset.y())
        return offset.x() < 0 ? Facing::Left : Facing::Right;
    return offset.y() < 0 ? Facing::Up : Facing::Down;
}

} // namespace tilecade
