#pragma once

#include "core/option_spec.h"

namespace tilecade {

/// The choice of the world that a level is drawn in.
inline OptionSpec lookOption()
{
    const ChoiceOption looks{{{"meadow", {QT_TRANSLATE_NOOP("Games", "Meadow")}},
                              {"cavern", {QT_TRANSLATE_NOOP("Games", "Cavern")}},
                              {"citadel", {QT_TRANSLATE_NOOP("Games", "Citadel")}}}};
    return {"look", {QT_TRANSLATE_NOOP("Games", "Look")}, looks, "meadow", OptionEffect::Presentation};
}

/// The time for a gold medal.
inline OptionSpec parOption()
{
    return {"par",
            {QT_TRANSLATE_NOOP("Games", "Par, seconds")},
            IntegerOption{0, 3600, {QT_TRANSLATE_NOOP("Games", "None")}},
            0,
            OptionEffect::Presentation};
}

} // namespace tilecade
