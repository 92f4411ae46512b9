#pragma once

#include "render/theme.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tilecade {
class SvgSheet;
}

namespace tilecade::bomber_art {

/// Every frame is kept as an image, so an animation has few.
constexpr int frameCount = 12;
constexpr double fullTurn = 2 * std::numbers::pi;

inline int frameOfProgress(double progress)
{
    return std::clamp(static_cast<int>(progress * frameCount), 0, frameCount - 1);
}

inline int frameOfLoop(double loops)
{
    return frameOfProgress(loops - std::floor(loops));
}

/// 0 in the first frame and 1 in the last.
inline double progressOf(int frame)
{
    return frame / (frameCount - 1.0);
}

/// A sine that repeats with the frames.
inline double waveOf(int frame)
{
    return std::sin(fullTurn * frame / frameCount);
}

/// The frame of a bomb that shows no count: as an icon it stands beside another number.
constexpr int uncountedBomb = -1;

/// For a hero, a bot or a dragon.
Look figureLook(const Sprite& sprite, double seconds);

// These draw in the sheet's units, about the middle of the cell.
void paintFigure(QPainter& painter, SvgSheet& sheet, const Look& look);
void paintBomb(QPainter& painter, SvgSheet& sheet, int frame);
void paintRubble(QPainter& painter, SvgSheet& sheet, int frame);

} // namespace tilecade::bomber_art
