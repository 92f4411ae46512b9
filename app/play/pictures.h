#pragma once

#include "contract/game.h"
#include "schema/level_schema.h"

#include <QPixmap>

namespace tilecade {

class ThemeLibrary;

// A game's art for labels and buttons. Sizes are in logical pixels.

QPixmap tallyPixmap(const LevelSchema& level, ThemeLibrary& themes, const Tally& tally, QSize size);
QPixmap counterPixmap(const LevelSchema& level, ThemeLibrary& themes, const Counter& counter, int size);
QPixmap portraitPixmap(const LevelSchema& level, ThemeLibrary& themes, const Sprite& sprite, int size);
QPixmap thumbnailPixmap(const LevelSchema& level, ThemeLibrary& themes, QSize size);

} // namespace tilecade
