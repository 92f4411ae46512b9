#pragma once

#include "contract/steering.h"
#include "search/search_tree.h"

namespace tilecade::timing {

/// A part of a route from one foothold to the next: a walk, or a run-up and a flight. One player moves.
struct Leg {
    /// The first two holds. Either may be empty, and a run-up of less than nothing backs off first.
    static constexpr size_t wait = 0;
    static constexpr size_t runUp = 1;

    int player = 0;
    std::vector<Hold> holds;
    /// Its flight is the guide's.
    bool isCopy = false;

    Buttons buttonsOf(size_t hold) const { return holds[hold].inputs.at(player); }
    /// The buttons that it begins with.
    Inputs firstInputs() const
    {
        const auto first = std::ranges::find_if(holds, [](const Hold& hold) { return hold.ticks > 0; });
        return first == holds.end() ? Inputs() : first->inputs;
    }
    int buttonChangesAfter(Inputs held) const
    {
        int changes = 0;
        for (const Hold& hold : holds) {
            for (int one = 0; one < maxPlayers && hold.ticks > 0; ++one)
                changes += std::exchange(held.at(one), hold.inputs.at(one)) != hold.inputs.at(one) ? 1 : 0;
        }
        return changes;
    }
};

/// With left and right exchanged.
inline Buttons reversed(Buttons buttons)
{
    return directionOf(buttons) ? buttons ^ (Button::Left | Button::Right) : buttons;
}

} // namespace tilecade::timing
