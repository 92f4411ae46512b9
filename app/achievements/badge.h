#pragma once

#include <QColor>

class QPainter;

namespace tilecade {

struct Achievement;

/// Each game has its own.
QColor badgeColor(const Achievement& achievement);
/// Into a square. One that is not earned is grey and has a padlock.
void paintBadge(QPainter& painter, const QRect& area, const Achievement& achievement, bool isEarned);

} // namespace tilecade
