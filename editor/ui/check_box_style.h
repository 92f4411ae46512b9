#pragma once

#include <QProxyStyle>

namespace tilecade {

/// Another style with the program's own check boxes. A style sheet could show their tick only through Qt's
/// SVG plugins.
class CheckBoxStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
};

} // namespace tilecade
