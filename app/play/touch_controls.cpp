#include "play/touch_controls.h"

#include "core/facing.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTouchEvent>

#include <cmath>

namespace tilecade {

TouchControl::TouchControl(const char* name, const QString& description, int diameter)
{
    setObjectName(name);
    setAccessibleName(description);
    setFixedSize(diameter, diameter);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setCursor(Qt::PointingHandCursor);
}

bool TouchControl::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate: follow(static_cast<QTouchEvent*>(event)->points().first().position()); break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        follow(mouse->buttons().testFlag(Qt::LeftButton) ? std::optional(mouse->position()) : std::nullopt);
        // One mouse cannot be on both controls, so its other button acts.
        if (mouse->isBeginEvent() && mouse->button() == Qt::RightButton)
            emit pressed(Button::Action);
        break;
    }
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
    case QEvent::Hide: follow(std::nullopt); break;
    default: return QWidget::event(event);
    }
    event->accept();
    return true;
}

void TouchControl::follow(std::optional<QPointF> position)
{
    m_touch = position ? std::optional(*position * 2 / width() - QPointF(1, 1)) : std::nullopt;
    const Buttons before = std::exchange(m_held, m_touch ? buttonsAt(*m_touch) : Buttons());
    if (const Buttons fresh = m_held & ~before)
        emit pressed(fresh);
    update();
}

void TouchControl::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(width() / 2.0, width() / 2.0);
    painter.setPen(QPen(m_touch ? colors::accent : QColor(255, 255, 255, 110), 5.0 / width()));
    painter.setBrush(QColor(20, 18, 38, 190));
    painter.drawEllipse(QPointF(), 0.96, 0.96);
    painter.setPen(Qt::NoPen);
    paintFace(painter);
}

Joystick::Joystick() : TouchControl("joystick", tr("Joystick"), 164) {}

Buttons Joystick::buttonsAt(QPointF offset) const
{
    constexpr double deadZone = 0.22;
    return std::hypot(offset.x(), offset.y()) < deadZone ? Buttons()
                                                         : buttonOf(facingOf((offset * 100).toPoint()));
}

void Joystick::paintFace(QPainter& painter) const
{
    for (const Facing facing : allFacings) {
        const QPointF along = stepOf(facing);
        const QPointF across(along.y(), along.x());
        painter.setBrush(held().testFlag(buttonOf(facing)) ? colors::accent : QColor(255, 255, 255, 170));
        painter.drawPolygon(
            QPolygonF{along * 0.84, along * 0.64 + across * 0.17, along * 0.64 - across * 0.17});
    }
    const QPointF pull = touch().value_or(QPointF());
    const QPointF knob = pull * 0.4 / std::max(0.4, std::hypot(pull.x(), pull.y()));
    QRadialGradient shine(knob - QPointF(0.1, 0.14), 0.55);
    shine.setStops({{0, Qt::white}, {1, QColor(0x9a, 0x94, 0xc8)}});
    painter.setBrush(shine);
    painter.drawEllipse(knob, 0.38, 0.38);
}

ActionPad::ActionPad() : TouchControl("actionPad", tr("Action"), 128) {}

void ActionPad::setUp(Button button, const QString& icon)
{
    m_button = button;
    m_icon = icon;
    update();
}

void ActionPad::paintFace(QPainter& painter) const
{
    painter.setBrush(touch() ? colors::accent : QColor(0xf0, 0x4e, 0x5a));
    painter.drawEllipse(QPointF(), 0.8, 0.8);
    painter.resetTransform();
    namedIcon(m_icon).paint(&painter, rect().adjusted(28, 28, -28, -28));
}

} // namespace tilecade
