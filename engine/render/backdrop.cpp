#include "render/backdrop.h"

#include "render/svg_sheet.h"
#include "render/viewport.h"

#include <QPainter>

#include <algorithm>

namespace tilecade {
namespace {

constexpr QSizeF artSize(1600, 900);
constexpr int sizesKept = 3;
constexpr int bandHeight = 16;

struct Layer {
    const char* part;
    /// How much of the board's movement it follows.
    double parallax;
};
constexpr std::array<Layer, 4> backdropLayers{{{"sky", 0}, {"far", 0.08}, {"mid", 0.2}, {"near", 0.4}}};

QImage renderLayer(SvgSheet& sheet, const QString& part, int viewHeight)
{
    const double scale = viewHeight / artSize.height();
    QImage image(std::max(1, qRound(artSize.width() * scale)), viewHeight,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(image.width() / artSize.width(), scale);
    sheet.draw(painter, part);
    return image;
}

QImage renderSky(SvgSheet& sheet, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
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
    Images images{viewSize, {RunImage(renderSky(*m_sheet, viewSize))}};
    for (size_t i = 1; i < backdropLayers.size(); ++i)
        images.layers.at(i) = RunImage(renderLayer(*m_sheet, backdropLayers.at(i).part, viewSize.height()));
    m_recent.prepend(std::move(images));
    m_recent.resize(std::min<qsizetype>(m_recent.size(), sizesKept));
    return m_recent.first();
}

void Backdrop::paint(QPainter& painter, const Viewport& view, QSize board)
{
    if (view.size.isEmpty())
        return;
    const Images& images = imagesFor(view.size);
    // The scenery sinks as the view climbs, but never quite out of sight.
    const double climbed = std::max(0.0, view.toPixels(QPointF(0, board.height())).y() - view.size.height());
    const double sink = view.size.height() * climbed / (climbed + 1.5 * view.size.height());
    std::array<QPoint, backdropLayers.size()> places;
    for (size_t i = 0; i < places.size(); ++i)
        places.at(i) = (QPointF(view.origin.x(), sink) * backdropLayers.at(i).parallax).toPoint();

    // The layers are put together in a band that stays in the processor's cache.
    QImage band(view.size.width(), bandHeight, QImage::Format_RGB32);
    for (int y = 0; y < view.size.height(); ++y) {
        const std::span line(reinterpret_cast<QRgb*>(band.scanLine(y % bandHeight)), band.width());
        size_t layer = places.size() - 1;
        while (layer > 0 && !images.layers.at(layer).isOpaque(y - places.at(layer).y()))
            --layer;
        for (; layer < places.size(); ++layer)
            images.layers.at(layer).drawRow(y - places.at(layer).y(), places.at(layer).x(), line);
        if (const int filled = y % bandHeight + 1; filled == bandHeight || y + 1 == view.size.height())
            painter.drawImage(0, y + 1 - filled, band, 0, 0, band.width(), filled);
    }
}

} // namespace tilecade
