#include "render/backdrop.h"

#include "render/svg_sheet.h"
#include "render/viewport.h"

#include <QPainter>

#include <algorithm>

namespace tilecade {
namespace {

constexpr QSizeF artSize(1600, 900);
constexpr int sizesKept = 3;

struct Layer {
    const char* part;
    /// How much of the board's movement it follows.
    double parallax;
};
constexpr std::array<Layer, 3> backdropLayers{{{"far", 0.08}, {"mid", 0.2}, {"near", 0.4}}};

Picture renderLayer(SvgSheet& sheet, const QString& part, int viewHeight)
{
    const double scale = viewHeight / artSize.height();
    const int top = std::max(0, static_cast<int>(sheet.bounds(part).top() * scale));
    QImage image(std::max(1, qRound(artSize.width() * scale)), std::max(1, viewHeight - top),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, -top);
    painter.scale(image.width() / artSize.width(), scale);
    sheet.draw(painter, part);
    painter.end();
    return {image, {0, top}};
}

QImage renderSky(SvgSheet& sheet, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::max(size.width() / artSize.width(), size.height() / artSize.height());
    painter.scale(scale, scale);
    sheet.draw(painter, QStringLiteral("sky"));
    return image;
}

} // namespace

const Backdrop::Images& Backdrop::imagesFor(QSize viewSize)
{
    const auto found = std::ranges::find(m_recent, viewSize, &Images::viewSize);
    if (found != m_recent.end()) {
        m_recent.move(found - m_recent.begin(), 0);
        return m_recent.first();
    }
    Images images{viewSize, renderSky(*m_sheet, viewSize), {}};
    for (size_t i = 0; i < backdropLayers.size(); ++i)
        images.layers.at(i) = renderLayer(*m_sheet, backdropLayers.at(i).part, viewSize.height());
    m_recent.prepend(images);
    m_recent.resize(std::min<qsizetype>(m_recent.size(), sizesKept));
    return m_recent.first();
}

void Backdrop::paint(QPainter& painter, const Viewport& view, QSize board)
{
    if (view.size.isEmpty())
        return;
    const Images& images = imagesFor(view.size);
    painter.drawImage(0, 0, images.sky);
    // The scenery sinks as the view climbs, but never quite out of sight.
    const double climbed = std::max(0.0, view.toPixels(QPointF(0, board.height())).y() - view.size.height());
    const double sink = view.size.height() * climbed / (climbed + 1.5 * view.size.height());
    for (size_t i = 0; i < backdropLayers.size(); ++i) {
        const Picture& layer = images.layers.at(i);
        const double parallax = backdropLayers.at(i).parallax;
        const int width = layer.image.width();
        const int y = layer.offset.y() + qRound(sink * parallax);
        for (int x = (qRound(view.origin.x() * parallax) % width - width) % width; x < view.size.width();
             x += width)
            painter.drawImage(x, y, layer.image);
    }
}

} // namespace tilecade
