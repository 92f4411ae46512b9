#pragma once

#include "contract/play_traits.h"
#include "render/viewport.h"

#include <optional>

namespace tilecade {

/// Chooses the scale for a window, and scrolls just enough to keep the player out of its outer thirds.
class Camera {
public:
    /// The next frame is centred on the player.
    void reset() { m_corner.reset(); }
    /// `size` is in device pixels, the others in cells. A share of the width has the scale of the whole.
    Viewport follow(QSize size, QSize board, QPointF player, const PlayTraits& traits = {},
                    double widthShare = 1);

private:
    std::optional<QPointF> m_corner;
};

} // namespace tilecade
