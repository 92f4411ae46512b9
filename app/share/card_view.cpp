#include "share/card_view.h"

#include "share/card_picture.h"
#include "ui/colors.h"

#include <QPainter>

namespace tilecade {

CardView::CardView(int width)
{
    setFixedSize(cardPictureSize.scaled(width, width, Qt::KeepAspectRatio));
}

void CardView::setCard(const QImage& card)
{
    m_card = card.scaled(size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    update();
}

void CardView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int radius = 10;
    QBrush picture(m_card);
    picture.setTransform(QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors::line);
    painter.setBrush(picture);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace tilecade
