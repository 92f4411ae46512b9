#pragma once

#include "analysis/easing_search.h"
#include "analysis/route_playback.h"

namespace tilecade {

/// What the editor knows about a document, and which of it is on show. It has no widgets.
struct Insight {
    explicit Insight(Document& edited) : document(edited) {}

    /// As one undo step.
    void apply(const Repair& repair);
    /// Shows a move of the gentlest route, with the game as it is at that tick.
    void showMove(const Highlight& highlight, int tick);

    Document& document;
    Analyzer analyzer{document};
    Spotlight spotlight{document, analyzer};
    EasingSearch easing{document, spotlight};
    RoutePlayback playback{document, spotlight};
};

} // namespace tilecade
