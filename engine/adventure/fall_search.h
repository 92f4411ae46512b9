#pragma once

#include "adventure/forms.h"
#include "adventure/surroundings.h"

#include <string_view>
#include <vector>

namespace tilecade::adventure {

/// Finds out whether a player who appears in a cell, alone and with the gates shut, can reach a floor alive.
///
/// Such a player cannot jump, so the height at each tick is known, and the search only follows the ranges of
/// x that steering can reach. It lets the player turn at once, and so errs only towards Survivable.
class FallSearch {
public:
    enum class Outcome { Survivable, Deadly, Undecided };

    FallSearch(const SymbolGrid& rows, const Form& form);

    /// Touching one of the symbols in `rescues` counts as surviving. All calls share an amount of work that
    /// is in proportion to the level's size; once that is spent they are Undecided.
    Outcome from(QPoint cell, std::u32string_view rescues);

private:
    /// Of the box's left edge, in units. Both ends belong to it.
    struct Range {
        int low;
        int high;
    };
    using Ranges = std::vector<Range>;

    Ranges steered(const Ranges& ranges, int distance) const;
    Ranges clearOfLava(const Ranges& ranges, const Box& box);
    /// The places at which the box keeps out of every column for which `blocks` holds, less an inset.
    template <typename Test>
    Ranges clearOf(const Ranges& ranges, int inset, Test blocks);
    /// Whether `test` holds for a column that the box can overlap.
    template <typename Test>
    bool reaches(const Ranges& ranges, Test test) const;
    bool touches(const Ranges& ranges, std::u32string_view symbols) const;

    Surroundings m_around;
    const Form* m_form;
    /// The farthest move sideways and the least move down in each tick. The last one repeats.
    std::vector<QPoint> m_moves;
    /// The falling player's size and height.
    Box m_box;
    qint64 m_columnsLeft;
};

} // namespace tilecade::adventure
