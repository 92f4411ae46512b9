#pragma once

#include <QPoint>

class QWidget;

namespace tilecade {

/// The nearest control of the same window that lies a `step` away, such as (0, 1) for below. May be null.
QWidget* neighbourOf(const QWidget& widget, QPoint step);

} // namespace tilecade
