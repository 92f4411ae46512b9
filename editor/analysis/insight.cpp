#include "analysis/insight.h"

namespace tilecade {

void Insight::apply(const Repair& repair)
{
    Patch patch;
    for (const CellEdit& edit : repair.edits)
        patch.append({edit.cell, 1, edit.symbol});
    if (!repair.route.scripts.isEmpty())
        analyzer.tryFirst(repair.route);
    document.paint(patch, QCoreApplication::translate("Insight", "Repair"));
}

void Insight::showMove(const Highlight& highlight, int tick)
{
    spotlight.chooseRoute(RouteChoice::Gentlest);
    playback.setPlaying(false);
    playback.seek(tick);
    spotlight.choose(highlight);
}

} // namespace tilecade
