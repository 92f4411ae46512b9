#pragma once

#include "core/input.h"

namespace tilecade {

/// The other players hold nothing.
inline Inputs inputsOf(int player, Buttons buttons)
{
    Inputs inputs;
    inputs.at(player) = buttons;
    return inputs;
}

/// Only left and right.
inline Buttons directionOf(Buttons buttons)
{
    return buttons & (Button::Left | Button::Right);
}

} // namespace tilecade
