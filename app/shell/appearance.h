#pragma once

#include <QSize>

#include <optional>

namespace tilecade {

/// The style, colours, font and icon of every window.
void applyAppearance();

/// In percent, for a screen of this size after the system's own scaling. A chosen size is cut down to what
/// leaves room for the window.
int interfaceSizeFor(QSize screen, std::optional<int> chosen);

} // namespace tilecade
