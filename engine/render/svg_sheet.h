#pragma once

#include <QSvgRenderer>

namespace tilecade {

/// An SVG file of named parts. Each part sits in a group that only lays out the sheet, so it is drawn
/// at the coordinates that it has itself.
class SvgSheet {
public:
    /// The art's units to a cell.
    static constexpr double cell = 64;

    explicit SvgSheet(const QString& name);

    void draw(QPainter& painter, const QString& part);
    /// Turned by some degrees about its own 0:0, which is put at `pivot`.
    void draw(QPainter& painter, const QString& part, QPointF pivot, double degrees = 0,
              QSizeF scale = {1, 1});
    QRectF bounds(const QString& part) const { return m_renderer.boundsOnElement(part); }

private:
    QSvgRenderer m_renderer;
};

} // namespace tilecade
