#include "pages/scenery_page.h"

#include "render/viewport.h"
#include "ui/colors.h"

#include <QPainter>

namespace tilecade {

void SceneryPage::setScenery(const LevelSchema& level)
{
    m_level = level;
    update();
}

void SceneryPage::paintEvent(QPaintEvent* /*event*/)
{
    Theme& theme = m_themes->themeFor(m_level);
    QPainter painter(this);
    painter.save();
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    theme.paintBackdrop(painter, {devicePixelsOf(size(), devicePixelRatioF()), 1, {}}, {0, 0});
    painter.restore();
    const bool isBright = theme.color(emptySymbol).lightness() > 128;
    QLinearGradient dusk(0, 0, 0, height());
    dusk.setColorAt(0, colors::withAlpha(colors::night, isBright ? 170 : 60));
    dusk.setColorAt(1, colors::withAlpha(colors::night, isBright ? 50 : 30));
    painter.fillRect(rect(), dusk);
}

} // namespace tilecade
