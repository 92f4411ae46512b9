#include "render/theme.h"

#include "core/checksum.h"
#include "render/viewport.h"

#include <QPainter>

namespace tilecade {
namespace {

constexpr qsizetype pictureCacheBytes = qsizetype{32} * 1024 * 1024;

/// Drops the clear margin, and the alpha channel of what is then solid: both make drawing faster.
Picture trimmed(const QImage& image, QPoint origin)
{
    QRect used;
    qint64 solidPixels = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int first = -1;
        int last = -1;
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(line[x]) > 0) {
                if (first < 0)
                    first = x;
                last = x;
                if (qAlpha(line[x]) == 255)
                    ++solidPixels;
            }
        }
        if (first >= 0)
            used |= QRect(QPoint(first, y), QPoint(last, y));
    }
    if (used.isEmpty())
        return {};
    Picture picture{image.copy(used), used.topLeft() - origin};
    if (solidPixels == qint64{used.width()} * used.height())
        picture.image.reinterpretAsFormat(QImage::Format_RGB32);
    return picture;
}

} // namespace

Theme::Theme() : m_pictures(pictureCacheBytes) {}

Picture Theme::tilePicture(const Neighbours& around, QPoint cell, double seconds, int cellSize)
{
    return picture(tileLook(around, cell, seconds), cellSize);
}

Picture Theme::spritePicture(const Sprite& sprite, double seconds, int cellSize)
{
    return picture(spriteLook(sprite, seconds), cellSize);
}

void Theme::paintBackdrop(QPainter& painter, const Viewport& view, QSize /*board*/)
{
    painter.fillRect(QRect({}, view.size), color(emptySymbol));
}

Picture Theme::picture(const Look& look, int cellSize)
{
    const quint64 key = (Checksum() << look.symbol << look.shape << look.frame << cellSize).value();
    if (const Picture* cached = m_pictures.object(key))
        return *cached;

    QImage image(3 * cellSize, 4 * cellSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cellSize, cellSize);
    painter.scale(cellSize, cellSize);
    paint(painter, look);
    painter.end();

    Picture made = trimmed(image, {cellSize, cellSize});
    m_pictures.insert(key, new Picture(made), made.image.sizeInBytes() + 64);
    return made;
}

} // namespace tilecade
