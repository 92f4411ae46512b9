#pragma once

#include "render/theme_library.h"

namespace tilecade {

/// The whole level, with cells as large as fit in about 16 million pixels, and at most 32.
QImage renderLevel(const LevelSchema& level, ThemeLibrary& themes);

/// A picture of this size in device pixels: a small level whole, a large one around its start.
QImage renderThumbnail(const LevelSchema& level, ThemeLibrary& themes, QSize size);
/// The same for a game of that level that has just begun, with its own field and players.
QImage renderThumbnail(const LevelSchema& level, const Game& game, ThemeLibrary& themes, QSize size);

/// A picture of this size with as much of the level as can be made out.
QImage renderPreview(const LevelSchema& level, ThemeLibrary& themes, QSize size);

} // namespace tilecade
