#include "sharing/tile_images.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QImageReader>

#include <map>

namespace tilecade {
namespace {

constexpr qint64 mostTilesetPixels = qint64{4096} * 8192;
constexpr std::chrono::seconds timeForTileImages{3};

QImage withoutColor(QImage image, uint color)
{
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            if ((pixel & RGB_MASK) == color)
                pixel = 0;
        }
    }
    return image;
}

} // namespace

QSize tileImageSize(const QString& path)
{
    // Not SVG, which can refer to further files.
    static const QByteArrayList formats{"png", "jpeg", "jpg", "bmp", "gif", "webp"};
    if (const QFileInfo file(path); !file.isFile() || file.size() == 0)
        return {};
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QSize size = formats.contains(reader.format()) ? reader.size() : QSize();
    return qint64{size.width()} * size.height() <= mostTilesetPixels ? size : QSize();
}

TileImages loadTileImages(const TilePictures& pictures, int size)
{
    std::map<QString, QList<Symbol>> symbolsByFile;
    for (const auto& [symbol, picture] : pictures.asKeyValueRange())
        symbolsByFile[picture.path].append(symbol);
    const QDeadlineTimer deadline(timeForTileImages);
    TileImages images;
    for (const auto& [path, symbols] : symbolsByFile) {
        if (deadline.hasExpired() || !tileImageSize(path).isValid())
            continue;
        QImageReader reader(path);
        reader.setDecideFormatFromContent(true);
        const QImage file = reader.read();
        for (const Symbol symbol : symbols) {
            const TilePicture picture = pictures[symbol];
            const QRect area = picture.area.isNull() ? file.rect() : picture.area & file.rect();
            if (area.isEmpty() || deadline.hasExpired())
                continue;
            const QImage tile = file.copy(area).convertToFormat(QImage::Format_ARGB32);
            // Small tiles are pixel art, which stays sharp.
            images.insert(
                symbol, (picture.colorKey ? withoutColor(tile, *picture.colorKey) : tile)
                            .scaled(size, size, Qt::KeepAspectRatio,
                                    area.width() > size ? Qt::SmoothTransformation : Qt::FastTransformation));
        }
    }
    return images;
}

} // namespace tilecade
