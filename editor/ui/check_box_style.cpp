#include "ui/check_box_style.h"

#include "ui/colors.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QPainter>
#include <QStyleOption>

namespace tilecade {

void CheckBoxStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                  const QWidget* widget) const
{
    if (element != PE_IndicatorCheckBox || !qobject_cast<const QCheckBox*>(widget)) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    const bool isChecked = option->state.testFlag(State_On);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option->state.testFlag(State_HasFocus) ? QColor(Qt::white) : colors::muted);
    painter->setBrush(isChecked ? colors::accent : colors::night);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    if (isChecked)
        namedIcon("tick").paint(painter, option->rect.adjusted(1, 1, -1, -1));
    painter->restore();
}

int CheckBoxStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    constexpr int boxSide = 18;
    if ((metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) &&
        qobject_cast<const QCheckBox*>(widget))
        return boxSide;
    return QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace tilecade
