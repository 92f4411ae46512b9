#include "play/pictures.h"

#include "render/grid_painter.h"
#include "render/level_picture.h"

#include <QGuiApplication>
#include <QPainter>

namespace tilecade {

namespace {

/// `draw` makes an image of a size in device pixels.
template <typename Draw>
QPixmap sharpPixmap(QSize size, Draw draw)
{
    const double ratio = qGuiApp->devicePixelRatio();
    QPixmap picture = QPixmap::fromImage(draw(size * ratio));
    picture.setDevicePixelRatio(ratio);
    return picture;
}

} // namespace

QPixmap tallyPixmap(const LevelSchema& level, ThemeLibrary& themes, const Tally& tally, QSize size)
{
    return sharpPixmap(size, [&](QSize pixels) { return GridPainter(level, themes).picture(tally, pixels); });
}

QPixmap counterPixmap(const LevelSchema& level, ThemeLibrary& themes, const Counter& counter, int size)
{
    if (counter.variant != 0)
        return portraitPixmap(level, themes,
                              {.symbol = counter.symbol,
                               .box = {0, 0, 1, 1},
                               .motion = {},
                               .facing = Facing::Down,
                               .variant = counter.variant},
                              size);
    return sharpPixmap({size, size}, [&](QSize pixels) {
        return GridPainter(level, themes).icon(counter.symbol, pixels.width());
    });
}

QPixmap portraitPixmap(const LevelSchema& level, ThemeLibrary& themes, const Sprite& sprite, int size)
{
    return sharpPixmap({size, size}, [&](QSize pixels) {
        const QImage figure =
            GridPainter(level, themes).theme().spritePicture(sprite, 0, 2 * pixels.width()).image;
        const QImage fitted = figure.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter(&image).drawImage((pixels.width() - fitted.width()) / 2, pixels.height() - fitted.height(),
                                   fitted);
        return image;
    });
}

QPixmap thumbnailPixmap(const LevelSchema& level, ThemeLibrary& themes, QSize size)
{
    return sharpPixmap(size, [&](QSize pixels) { return renderThumbnail(level, themes, pixels); });
}

} // namespace tilecade
