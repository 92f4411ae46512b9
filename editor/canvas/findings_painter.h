#pragma once

#include "analysis/spotlight.h"
#include "render/viewport.h"

#include <QColor>

class QPainter;

namespace tilecade {

QColor highlightColor(Highlight::Kind kind);

/// Draws the current level's findings on top of it. The QPainter works in device pixels.
class FindingsPainter {
public:
    /// Unless it `showsAll`, blockers and traps are drawn only while they are chosen or pointed at.
    FindingsPainter(QPainter& painter, const Viewport& view, double pixelRatio, const Spotlight& spotlight,
                    bool showsAll);

    /// The marks on the cells, which go under the route.
    void places() const;
    /// One that would hide the cursor's cell is left out.
    void captions(std::optional<QPoint> cursor) const;

private:
    enum class Side { Above, Below };

    /// Those that are drawn without being asked for.
    Highlight standingBlockers() const;
    void place(const Highlight& highlight, double outlineWidth) const;
    void caption(const Highlight& highlight, QRect keptClear, Side side, std::optional<QPoint> cursor) const;

    QPainter* m_painter;
    Viewport m_view;
    double m_ratio;
    const Judgement* m_judgement;
    const Highlight* m_shown;
    bool m_showsAll;
};

} // namespace tilecade
