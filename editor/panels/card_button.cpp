#include "panels/card_button.h"

#include "ui/colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace tilecade {

CardButton::CardButton()
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void CardButton::setColors(const QColor& plate, const QColor& edge)
{
    m_plate = plate;
    m_edge = edge;
    update();
}

void CardButton::setChosen(bool isChosen)
{
    m_isChosen = isChosen;
    update();
}

void CardButton::setClickable(bool isClickable)
{
    if (std::exchange(m_isClickable, isClickable) == isClickable)
        return;
    setFocusPolicy(isClickable ? Qt::TabFocus : Qt::NoFocus); // A click leaves the keys with the canvas.
    setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    const bool isHovered = m_isClickable && underMouse();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(isHovered ? colors::line : m_plate);
    if (hasFocus())
        painter.setPen(QPen(colors::accent, 2));
    else if (m_isChosen || isHovered)
        painter.setPen(QPen(m_edge, m_isChosen ? 2 : 1));
    else
        painter.setPen(Qt::NoPen);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);
}

void CardButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

// The first click may have put another card under the mouse.
void CardButton::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

bool CardButton::hitButton(const QPoint& position) const
{
    return m_isClickable && rect().contains(position);
}

} // namespace tilecade
