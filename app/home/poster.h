#pragma once

#include "render/game_art.h"

#include <QImage>

namespace tilecade {

/// A moment of the game, from resources/posters.json or else its starter level. The size is in device pixels.
QImage renderPoster(const GameKind& kind, ArtStyle style, QSize size);

} // namespace tilecade
