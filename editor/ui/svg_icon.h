#pragma once

#include <QIcon>

namespace tilecade {

/// Drawn anew for each size. QIcon(path) would need Qt's SVG plugins, which some systems package separately.
QIcon svgIcon(const QString& path);

} // namespace tilecade
