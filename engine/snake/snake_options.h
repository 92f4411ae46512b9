#pragma once

#include "contract/shared_options.h"
#include "snake/snake_board.h"

namespace tilecade::snake::options {

inline const Option<int> speed({"speed", {QT_TRANSLATE_NOOP("Games", "Speed")}, IntegerOption{1, 10}, 5});
inline const Option<int> apples({"apples",
                                 {QT_TRANSLATE_NOOP("Games", "Apples")},
                                 IntegerOption{1, 10, {QT_TRANSLATE_NOOP("Games", "As drawn")}},
                                 0});
inline const Option<QString> direction({"direction",
                                        {QT_TRANSLATE_NOOP("Games", "Direction")},
                                        ChoiceOption{{{"right", {QT_TRANSLATE_NOOP("Games", "Right")}},
                                                      {"left", {QT_TRANSLATE_NOOP("Games", "Left")}},
                                                      {"down", {QT_TRANSLATE_NOOP("Games", "Down")}},
                                                      {"up", {QT_TRANSLATE_NOOP("Games", "Up")}}}},
                                        "right"});
inline const Option<bool>
    borders({"borders", {QT_TRANSLATE_NOOP("Games", "Borders")}, BooleanOption{}, true});
inline const Option<bool>
    specialApples({"specialApples", {QT_TRANSLATE_NOOP("Games", "Special apples")}, BooleanOption{}, true});

// These two count only in a level without rows.
inline const Option<int>
    size({"size", {}, IntegerOption{worldSizes.front(), worldSizes.back()}, 25, OptionEffect::Rules, false});
inline const Option<int> difficulty({"difficulty", {}, IntegerOption{0, 4}, 0, OptionEffect::Rules, false});

} // namespace tilecade::snake::options
