#include "render/svg_sheet.h"

#include <QPainter>

namespace tilecade {

SvgSheet::SvgSheet(const QString& name) : m_renderer(":/art/" + name + ".svg") {}

void SvgSheet::draw(QPainter& painter, const QString& part)
{
    m_renderer.render(&painter, part, bounds(part));
}

void SvgSheet::draw(QPainter& painter, const QString& part, QPointF pivot, double degrees, QSizeF scale)
{
    painter.save();
    painter.translate(pivot);
    painter.rotate(degrees);
    painter.scale(scale.width(), scale.height());
    draw(painter, part);
    painter.restore();
}

} // namespace tilecade
