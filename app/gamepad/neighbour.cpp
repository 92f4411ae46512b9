#include "gamepad/neighbour.h"

#include <QWidget>

#include <algorithm>
#include <limits>

namespace tilecade {
namespace {

/// A widget's place in its window, turned so that `step` points to the right.
QRectF placeAlong(const QWidget& widget, QPoint step)
{
    const QTransform turn(step.x(), step.y(), step.y(), step.x(), 0, 0);
    return turn.mapRect(QRectF(widget.mapTo(widget.window(), QPointF()), widget.size()));
}

bool isTabStop(const QWidget& widget)
{
    return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 &&
           !widget.focusProxy();
}

} // namespace

QWidget* neighbourOf(const QWidget& widget, QPoint step)
{
    const QRectF from = placeAlong(widget, step);
    QWidget* nearest = nullptr;
    double shortest = std::numeric_limits<double>::max();
    for (QWidget* other : widget.window()->findChildren<QWidget*>()) {
        if (other->window() != widget.window() || !isTabStop(*other) || other->isAncestorOf(&widget))
            continue;
        const QRectF to = placeAlong(*other, step);
        const double ahead = to.left() - from.right();
        const double aside = std::max({0.0, to.top() - from.bottom(), from.top() - to.bottom()});
        // One that is in line wins over a closer one that is not.
        const double distance = ahead + 4 * aside + std::abs(to.center().y() - from.center().y()) / 100;
        if (ahead >= 0 && distance < shortest) {
            shortest = distance;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace tilecade
