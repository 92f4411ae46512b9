#pragma once

namespace tilecade {

/// For the application object that exists now.
void installTranslations();
/// The style, colours, font and icon of every window.
void applyAppearance();

} // namespace tilecade
