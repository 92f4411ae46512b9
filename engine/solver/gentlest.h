#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

/// The most forgiving route that was found, given any that wins. It has been replayed through the ordinary
/// game. Unless the budget cuts it short, a level and a win always give the same one. Nothing for a game
/// without a timing model.
std::optional<RatedRoute> findGentlest(const ResolvedLevel& level, const Route& win, const Budget& budget);

/// An edit near one move of a route. It leaves the goals and the starts as they are.
struct EditNearMove {
    const ResolvedLevel& before;
    const ResolvedLevel& after;
    /// It wins the level before the edit, and need not win after it.
    const Route& route;
    /// Of the move.
    int tick = 0;
};

/// The tightest window on the gentlest way past the move after the edit. It searches only that stretch, so it
/// is cheap enough to compare many edits, but does not show that the level can still be won.
std::optional<int> windowAfterEdit(const EditNearMove& edit, const Budget& budget);

/// As findGentlest() for the edited level, which follows the route where that still works.
std::optional<RatedRoute> gentlestAfterEdit(const EditNearMove& edit, const Budget& budget);

} // namespace tilecade
