#pragma once

#include "sharing/shared_pack.h"

#include <QImage>

namespace tilecade {

using TileImages = QHash<Symbol, QImage>;

/// Each fits a square of `size`. One whose file is missing, huge or no picture is left out.
TileImages loadTileImages(const TilePictures& pictures, int size);
/// From the file's header. Invalid where loadTileImages() would leave it out.
QSize tileImageSize(const QString& path);

} // namespace tilecade
