#pragma once

namespace tilecade {

/// The style, colours, font and icon of every window.
void applyAppearance();

} // namespace tilecade
