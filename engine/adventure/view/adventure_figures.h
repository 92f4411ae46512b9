#pragma once

#include "render/theme.h"

namespace tilecade {
class SvgSheet;
}

namespace tilecade::adventure_art {

/// Every frame is kept as an image, so an animation has few.
constexpr int frameCount = 12;

int frameOfProgress(double progress);
int frameOfLoop(double loops);
/// 0 in the first frame and 1 in the last.
double progressOf(int frame);
/// A sine that repeats with the frames.
double waveOf(int frame);

Look playerLook(const Sprite& sprite, double seconds);
Look monsterLook(const Sprite& sprite, double seconds);

// These draw in the sheet's units, from the top left corner of the hit box.
void paintPlayer(QPainter& painter, SvgSheet& sheet, const Look& look);
void paintMonster(QPainter& painter, SvgSheet& sheet, const Look& look);
void paintSpikedWalker(QPainter& painter, SvgSheet& sheet, const Look& look);
void paintFlyer(QPainter& painter, SvgSheet& sheet, const Look& look);

} // namespace tilecade::adventure_art
