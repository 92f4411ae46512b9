#pragma once

#include "gamepad/pad_driver.h"

#include <array>

namespace tilecade {

/// In the order of `allButtons`.
inline constexpr std::array padDirections{PadButton::Up, PadButton::Left, PadButton::Down, PadButton::Right};

/// One step that way, rightwards and downwards.
QPoint stepOf(PadButton direction);

/// The one direction in which a stick leans, or None. It takes more to begin a direction than to keep the
/// one from `before`, so that a stick does not flutter at the edge of its dead zone or on a diagonal.
PadButton leaningOf(QPointF stick, PadButton before);

} // namespace tilecade
