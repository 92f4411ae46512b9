#include "ui/stepper.h"

#include "ui/colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace tilecade {

constexpr int stepperHeight = 36;
constexpr int stepperArrowWidth = 32;
constexpr int stepperIndent = 14;

Stepper::Stepper(const QString& name, QString label) : m_label(std::move(label))
{
    setObjectName(name);
    setAccessibleName(m_label);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

QSize Stepper::sizeHint() const
{
    return {5 * stepperArrowWidth, stepperHeight};
}

QRect Stepper::dial() const
{
    return rect().adjusted(m_label.isEmpty() ? 0 : width() * 9 / 20, 0, 0, 0);
}

void Stepper::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.setPen(QPen(hasFocus() ? colors::accent : colors::raised, 2));
    painter.setBrush(colors::raised);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 10, 10);

    const auto write = [&](QRect area, Qt::Alignment alignment, const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(area, static_cast<int>(alignment),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    };
    write({stepperIndent, 0, dial().left() - stepperIndent, height()}, Qt::AlignVCenter, m_label,
          colors::muted);
    QFont bold = font();
    bold.setBold(true);
    bold.setPixelSize(15);
    painter.setFont(bold);
    write(dial().adjusted(stepperArrowWidth, 0, -stepperArrowWidth, 0), Qt::AlignCenter, currentText(),
          colors::text);

    painter.setPen(Qt::NoPen);
    painter.setBrush(count() > 1 ? colors::accent : colors::line);
    for (const double side : {-1, 1}) {
        const QPointF tip = QRectF(dial()).center() + QPointF(side * (dial().width() / 2.0 - 11), 0);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-10 * side, -7), tip + QPointF(-10 * side, 7)}));
    }
}

void Stepper::turn(int steps)
{
    if (count() < 2)
        return;
    setCurrentIndex((currentIndex() + steps + count()) % count());
    emit activated(currentIndex());
}

void Stepper::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        turn(key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        focusNextPrevChild(key == Qt::Key_Down);
    else
        QComboBox::keyPressEvent(event);
}

void Stepper::mousePressEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (x >= dial().left() && x < dial().left() + stepperArrowWidth)
        turn(-1);
    else if (x > width() - stepperArrowWidth)
        turn(1);
    else
        showPopup();
}

} // namespace tilecade
