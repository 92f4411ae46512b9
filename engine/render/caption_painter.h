#pragma once

#include "contract/game.h"
#include "render/viewport.h"

class QPainter;

namespace tilecade {

/// A speech bubble, kept within the columns of `room`. The QPainter works in device pixels, and `pixelRatio`
/// keeps the text readable where the cells are small.
void paintCaption(QPainter& painter, const Caption& caption, const Viewport& view, const QRect& room,
                  double pixelRatio);

} // namespace tilecade
