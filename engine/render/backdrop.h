#pragma once

#include "render/run_image.h"
#include "render/theme.h"

namespace tilecade {

class SvgSheet;

/// A sky and three layers of scenery that slide at different speeds, from a sheet's parts `sky`, `far`,
/// `mid` and `near`. Each is 1600 x 900, and the layers repeat sideways.
class Backdrop {
public:
    explicit Backdrop(SvgSheet& sheet) : m_sheet(&sheet) {}

    void paint(QPainter& painter, const Viewport& view, QSize board);

private:
    struct Images {
        QSize viewSize;
        /// From the sky to the nearest.
        std::array<RunImage, 4> layers;
    };

    const Images& imagesFor(QSize viewSize);

    SvgSheet* m_sheet;
    /// The latest first: the screen and a few sizes of thumbnail.
    QList<Images> m_recent;
};

} // namespace tilecade
